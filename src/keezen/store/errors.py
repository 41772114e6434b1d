"""What can go wrong with a database."""

from typing import Literal, TypeAlias

Problem: TypeAlias = Literal[
    "unknown-kind", "no-driver", "cannot-open", "locked", "damaged", "foreign", "newer", "no-backup"
]


class DatabaseUnusableError(Exception):
    """`problem` names a text under `terminal.database` in the locales."""

    def __init__(self, problem: Problem, detail: str = "") -> None:
        super().__init__(problem, detail)
        self.problem = problem
        self.detail = detail


class ConflictError(Exception):
    """Somebody else wrote this version, took this id or code, or deleted this stream, first."""


class StoreError(Exception):
    """The database did not answer or could not write."""


def cause(error: Exception) -> str:
    """The driver's first line. What follows it may quote a row, and with it hands of cards."""
    return str(getattr(error, "orig", error)).partition("\n")[0]
