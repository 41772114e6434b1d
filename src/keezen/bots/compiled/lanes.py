"""Rows of numbers as single values, which the compiler keeps in vector registers."""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, register_model
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float32]
Shorts: TypeAlias = NDArray[np.int16]
Row: TypeAlias = Any


class _RowType(types.Type):  # type: ignore[misc]
    def __init__(self, width: int, number: Any) -> None:
        self.width, self.is_float = width, number == types.float32
        super().__init__(f"Row{width}x{number}")


def _vector(kind: _RowType) -> Any:
    return ir.VectorType(ir.FloatType() if kind.is_float else ir.IntType(16), kind.width)


register_model(_RowType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _vector(kind)))


def _address(context: Any, builder: Any, kind: Any, array: Any, offset: Any, row: Any) -> Any:
    data = context.make_array(kind)(context, builder, array).data
    return builder.bitcast(builder.gep(data, [offset]), row.as_pointer())


def _call(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    name = f"llvm.{name}.v{arguments[-1].type.count}f32"
    signature = ir.FunctionType(result, [argument.type for argument in arguments])
    function = builder.module.globals.get(name) or ir.Function(builder.module, signature, name)
    return builder.call(function, arguments, fastmath=("reassoc",) if "reduce" in name else ())


def loader(width: int) -> Callable[[Floats | Shorts, int], Row]:
    def typed(_context: Any, array: Any, offset: Any) -> Any:
        kind = _RowType(width, array.dtype)

        def build(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
            return builder.load(
                _address(context, builder, array, values[0], values[1], _vector(kind)), align=2
            )

        return kind(array, types.int64), build

    load: Callable[[Floats | Shorts, int], Row] = intrinsic(typed)
    return load


def _store(_context: Any, array: Any, offset: Any, row: Any) -> Any:
    def build(context: Any, builder: Any, _signature: Any, values: Any) -> None:
        target = _address(context, builder, array, values[0], values[1], values[2].type)
        builder.store(values[2], target, align=2)

    return types.none(array, types.int64, row), build


def _add(_context: Any, one: Any, other: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return builder.fadd(*values) if one.is_float else builder.add(*values)

    return one(one, other), build


def _add_scaled(_context: Any, base: Any, row: Any, factor: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        kind, zero = values[0].type, ir.IntType(32)(0)
        first = builder.insert_element(kind(ir.Undefined), values[2], zero)
        spread = builder.shuffle_vector(first, first, ir.VectorType(zero.type, kind.count)(None))
        return _call(builder, "fmuladd", kind, values[1], spread, values[0])

    return base(base, row, types.float32), build


def _where_positive(_context: Any, test: Any, row: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        zeros = values[0].type(None)
        return builder.select(builder.fcmp_ordered(">", values[0], zeros), values[1], zeros)

    return row(test, row), build


def _positive_bits(_context: Any, row: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        lanes = builder.icmp_signed(">", values[0], values[0].type(None))
        return builder.bitcast(lanes, ir.IntType(64))

    return types.int64(row), build


def _dot(_context: Any, one: Any, other: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        zero = ir.FloatType()(0)
        return _call(builder, "vector.reduce.fadd", zero.type, zero, builder.fmul(*values))

    return types.float32(one, other), build


store: Callable[[Floats | Shorts, int, Row], None] = intrinsic(_store)
add: Callable[[Row, Row], Row] = intrinsic(_add)
add_scaled: Callable[[Row, Row, Any], Row] = intrinsic(_add_scaled)
where_positive: Callable[[Row, Row], Row] = intrinsic(_where_positive)
positive_bits: Callable[[Row], int] = intrinsic(_positive_bits)
dot: Callable[[Row, Row], float] = intrinsic(_dot)
