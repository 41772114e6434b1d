"""The front page, the guide and finding things by their code."""
