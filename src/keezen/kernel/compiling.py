"""How the kernel and the bots are compiled."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., Any])

_PACKAGE = Path(__file__).parents[1]
# Without Numba's runtime there is no reference counting, and code that allocates does not compile.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "nogil": True}


def _cache_folder() -> Path:
    """Numba notices a change to an entry's own file only, not to the files that it calls into."""
    sources = sorted([*_PACKAGE.glob("kernel/*.py"), *_PACKAGE.glob("bots/compiled/*.py")])
    digest = hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()
    return _PACKAGE / "kernel" / "__pycache__" / digest[:16]


_CACHE = _cache_folder()


def inlined(function: F) -> F:
    return cast(F, numba.njit(forceinline=True, **_OPTIONS)(function))


def compiled(function: F) -> F:
    return cast(F, numba.njit(**_OPTIONS)(function))


def entry(function: F) -> F:
    """For what Python calls: compiled once, and kept on disk."""
    config: Any = numba.config
    users_choice = config.CACHE_DIR
    config.CACHE_DIR = str(Path(users_choice, _CACHE.name) if users_choice else _CACHE)
    try:
        return cast(F, numba.njit(cache=True, **_OPTIONS)(function))
    finally:
        config.CACHE_DIR = users_choice
