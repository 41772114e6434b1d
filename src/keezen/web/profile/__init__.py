"""The page Mijn keezen."""
