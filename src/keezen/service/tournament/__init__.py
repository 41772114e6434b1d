"""A tournament as a stream of events, and who may add to it."""
