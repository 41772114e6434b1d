"""The rules again, as Numba code, for simulation and search."""
