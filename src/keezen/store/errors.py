"""What can go wrong with a database."""

from typing import Literal, TypeAlias

Problem: TypeAlias = Literal[
    "unknown-kind",
    "no-driver",
    "cannot-open",
    "locked",
    "damaged",
    "foreign",
    "newer",
    "no-backup",
    "missing",
    "exists",
    "cannot-write",
    "bad-source",
    "in-use",
    "not-empty",
    "differs",
]


class DatabaseUnusableError(Exception):
    """`problem` names a text under `terminal.database` in the locales.

    Where two databases are at work, `name` says which one has the problem.
    """

    def __init__(self, problem: Problem, detail: str = "", name: str = "") -> None:
        super().__init__(problem, detail)
        self.problem = problem
        self.detail = detail
        self.name = name


class ConflictError(Exception):
    """Somebody else wrote this version, took this id or code, or deleted this stream, first."""


class StoreError(Exception):
    """The database did not answer or could not write."""


class DiskFullError(StoreError):
    """SQLite could not write, most likely for lack of room."""


class CapReachedError(DiskFullError):
    """The host's cap leaves no room for something new, or its ceiling for any change."""

    def __init__(self, bound: Literal["cap", "ceiling"]) -> None:
        super().__init__(f"the storage {bound} is reached")
        self.bound = bound


def cause(error: Exception) -> str:
    """The driver's first line. What follows it may quote a row, and with it hands of cards."""
    return str(getattr(error, "orig", error)).partition("\n")[0]
