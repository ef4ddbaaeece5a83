"""Tensors as a trial stores them, and their making from Python values."""

from __future__ import annotations

import math
import sys
from array import array
from collections.abc import Sequence
from typing import Any, NamedTuple

_DT_FLOAT = 1


class Layout(NamedTuple):
    dtype: int  # TensorFlow's number for the element type
    shape: tuple[int, ...]
    size: int  # in bytes


class Tensor(NamedTuple):
    dtype: int
    shape: tuple[int, ...]
    content: bytes  # little-endian, row-major

    @property
    def layout(self) -> Layout:
        return Layout(self.dtype, self.shape, len(self.content))


class Histogram(NamedTuple):
    """In the order of TensorBoard's fields."""

    lowest: float
    highest: float
    size: float
    total: float
    sum_of_squares: float
    limits: list[float]  # the right edge of each bucket
    counts: list[float]


def _to_float(number: Any) -> float:
    try:
        return math.fsum([number])  # Unlike float(), this refuses text.
    except OverflowError:
        return math.inf if number > 0 else -math.inf


def to_float32(numbers: Sequence[Any]) -> array[float]:
    """Rounds to float32. What is too large becomes infinite, where struct.pack would raise."""
    try:
        return array("f", numbers)
    except OverflowError:
        return array("f", map(_to_float, numbers))


def float32_tensor(shape: tuple[int, ...], numbers: Sequence[Any]) -> Tensor:
    values = to_float32(numbers)
    if sys.byteorder == "big":
        values.byteswap()
    return Tensor(_DT_FLOAT, shape, values.tobytes())


def flatten(value: Any) -> tuple[tuple[int, ...], list[Any]]:
    """The shape and the row-major elements of a number, of nested lists, or of anything with tolist()."""
    level = [value.tolist() if hasattr(value, "tolist") else value]
    shape: list[int] = []
    while level and isinstance(level[0], (list, tuple)):
        size = len(level[0])
        if any(not isinstance(row, (list, tuple)) or len(row) != size for row in level):
            raise ValueError(f"its rows differ in length along dimension {len(shape)}")
        shape.append(size)
        level = [element for row in level for element in row]
    return tuple(shape), level
