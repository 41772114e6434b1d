"""Workbooks and Word files as grids, read in a process that cannot take the server down."""
