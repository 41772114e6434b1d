"""Ends the other processes of the Python that runs this, so that its files can be replaced.

The installer runs it with the installed Python. Nothing is lost: Keezen stores before it answers.
"""

import ctypes
import os
import sys
from ctypes import wintypes
from pathlib import Path

assert sys.platform == "win32"

_TERMINATE, _QUERY, _SYNCHRONIZE = 0x1, 0x1000, 0x100000
_WAIT_MS = 10_000
_kernel = ctypes.WinDLL("kernel32")
_kernel.OpenProcess.restype = wintypes.HANDLE


def process_ids() -> list[int]:
    ids, size = (wintypes.DWORD * 65536)(), wintypes.DWORD()
    _kernel.K32EnumProcesses(ids, ctypes.sizeof(ids), ctypes.byref(size))
    return ids[: size.value // ctypes.sizeof(wintypes.DWORD)]


def folder_of(process: wintypes.HANDLE) -> Path | None:
    name = ctypes.create_unicode_buffer(32768)
    size = wintypes.DWORD(len(name))
    is_known = _kernel.QueryFullProcessImageNameW(process, 0, name, ctypes.byref(size))
    return Path(name.value).resolve().parent if is_known else None


def main() -> None:
    ours = Path(sys.executable).resolve().parent
    for process_id in set(process_ids()) - {os.getpid()}:
        if handle := _kernel.OpenProcess(_TERMINATE | _QUERY | _SYNCHRONIZE, False, process_id):
            process = wintypes.HANDLE(handle)
            if folder_of(process) == ours:
                _kernel.TerminateProcess(process, 1)
                _kernel.WaitForSingleObject(process, _WAIT_MS)
            _kernel.CloseHandle(process)


if __name__ == "__main__":
    main()
