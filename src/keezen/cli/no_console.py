"""Running without a console, as `pythonw.exe` does: `sys.stdin`, `stdout` and `stderr` are None."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click

_YES_OR_NO, _ERROR_ICON, _WARNING_ICON, _IN_FRONT = 0x4, 0x10, 0x30, 0x10000
_YES = 6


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
    _message_box(message, _ERROR_ICON)


def ask_in_a_box(question: str) -> bool:
    return _message_box(question, _WARNING_ICON | _YES_OR_NO) == _YES


def _message_box(text: str, style: int) -> int:
    """Gives the button that was chosen. Only Windows starts Python without a console."""
    button = 0
    if sys.platform == "win32":
        button = ctypes.windll.user32.MessageBoxW(None, text, "Keezen", style | _IN_FRONT)
    return button


def _described(error: Exception) -> str:
    detail = f"{type(error).__name__}: {error}"
    # A broken installation may be unable to load the texts too.
    with suppress(Exception):
        from keezen.cli.home import terminal_texts

        return terminal_texts()("terminal.crashed", detail=detail)
    return detail
