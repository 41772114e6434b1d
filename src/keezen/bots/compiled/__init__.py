"""The parts of the strong bots that Numba compiles."""
