"""Single instructions on 64-bit words, and random numbers made of them.

Every word is signed: Numba turns a mix of signed and unsigned into floats.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic
from numpy.typing import NDArray

from keezen.kernel.compiling import inlined

Words: TypeAlias = NDArray[np.int64]

_WORD = types.int64


def _unary(build: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(_context: Any, word: Any) -> Any:
        return _WORD(_WORD), lambda _c, builder, _s, values: build(builder, *values)

    instruction: Callable[[int], int] = intrinsic(typed)
    return instruction


def _binary(build: Callable[[Any, Any, Any], Any]) -> Callable[[int, int], int]:
    def typed(_context: Any, word: Any, places: Any) -> Any:
        return _WORD(_WORD, _WORD), lambda _c, builder, _s, values: build(builder, *values)

    instruction: Callable[[int, int], int] = intrinsic(typed)
    return instruction


def _rotate(builder: Any, word: Any, places: Any) -> Any:
    signature = ir.FunctionType(word.type, [word.type] * 3)
    funnel = builder.module.declare_intrinsic("llvm.fshl", [word.type], signature)
    return builder.call(funnel, [word, word, places])


count = _unary(lambda builder, word: builder.ctpop(word))
lowest = _unary(lambda builder, word: builder.cttz(word, ir.IntType(1)(0)))
leading_zeros = _unary(lambda builder, word: builder.ctlz(word, ir.IntType(1)(0)))
shift_down = _binary(lambda builder, word, places: builder.lshr(word, places))
rotate_up = _binary(_rotate)


@inlined
def random_word(key: int, index: int) -> int:
    """The index-th number of the stream called `key`, by the SplitMix64 formula."""
    word = key + (index + 1) * -7046029254386353131
    word = (word ^ shift_down(word, 30)) * -4658895280553007687
    word = (word ^ shift_down(word, 27)) * -7723592293110705685
    return word ^ shift_down(word, 31)


@inlined
def random_below(key: int, index: int, limit: int) -> int:
    return (shift_down(random_word(key, index), 32) * limit) >> 32
