"""The page "This computer", for whoever started the server."""
