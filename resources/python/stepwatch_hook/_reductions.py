"""Statistics that can be saved in place of a tensor, with PyTorch's results for NaN and infinity."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple


def _variance(values: Sequence[float]) -> float:
    if len(values) < 2:
        return math.nan
    mean = sum(values) / len(values)
    return sum((value - mean) * (value - mean) for value in values) / (len(values) - 1)


def _has_nan(values: Sequence[float]) -> bool:
    return any(map(math.isnan, values))


# Plain arithmetic on purpose: math.fsum and ** raise where these give NaN or infinity.
_OPERATIONS: dict[str, Callable[[Sequence[float]], float]] = {
    "min": lambda values: math.nan if _has_nan(values) else min(values),
    "max": lambda values: math.nan if _has_nan(values) else max(values),
    "mean": lambda values: sum(values) / len(values),
    "std": lambda values: math.sqrt(_variance(values)),
    "variance": _variance,
    "sum": sum,
    "prod": math.prod,
    "l1": lambda values: sum(map(abs, values)),
    "l2": lambda values: math.sqrt(sum(value * value for value in values)),
}


class Reduction(NamedTuple):
    operation: str
    absolute: bool

    @property
    def label(self) -> str:
        return f"abs_{self.operation}" if self.absolute else self.operation

    @property
    def config_name(self) -> str:
        return f"{self.label}_norm" if self.operation in ("l1", "l2") else self.label

    def saved_name(self, tensor_name: str) -> str:
        return f"smdebug/reductions/{self.label}/{tensor_name}"

    def of(self, values: Sequence[float]) -> float:
        return _OPERATIONS[self.operation]([abs(value) for value in values] if self.absolute else values)


REDUCTIONS = {
    reduction.config_name: reduction
    for reduction in (
        Reduction(operation, absolute) for absolute in (False, True) for operation in _OPERATIONS
    )
}
