"""The only exits for a tournament's state towards a page, one module for each kind of page."""
