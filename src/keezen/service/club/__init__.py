"""A club as a stream of events, read together with the tournaments of its evenings."""
