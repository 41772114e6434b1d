"""Running without a console, as `pythonw.exe` does: `sys.stdin`, `stdout` and `stderr` are None."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click

_ERROR_ICON, _IN_FRONT = 0x10, 0x10000


@contextmanager
def failures_in_a_box() -> Iterator[None]:
    """Otherwise a double-click that fails would seem to do nothing."""
    try:
        yield
    except click.ClickException as error:
        show_message_box(error.format_message())
        sys.exit(error.exit_code)
    except Exception as error:
        show_message_box(_described(error))
        sys.exit(1)


def show_message_box(message: str) -> None:
    """Only Windows starts Python without a console."""
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, message, "Keezen", _ERROR_ICON | _IN_FRONT)


def _described(error: Exception) -> str:
    detail = f"{type(error).__name__}: {error}"
    # A broken installation may be unable to load the texts too.
    with suppress(Exception):
        from keezen.cli.home import terminal_texts

        return terminal_texts()("terminal.crashed", detail=detail)
    return detail
