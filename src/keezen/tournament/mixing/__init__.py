"""The mixed draw: people meet as many others as possible, and partners repeat last of all."""

from keezen.tournament.mixing.draw import mix

__all__ = ["mix"]
