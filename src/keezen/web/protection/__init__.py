"""What a request must pass before a route sees it: its origin, its size and its rate."""
