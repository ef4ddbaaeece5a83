"""The reductions of a stretch of elements, from which those of several stretches follow."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ._reductions import REDUCTIONS, Reduction

_BY_LABEL = {reduction.label: reduction for reduction in REDUCTIONS.values()}
EXTREMES = (Reduction("min", False), Reduction("max", False))
_SPREADS = ("std", "variance")


class Summary(NamedTuple):
    size: int
    values: dict[str, float]  # by the reduction's label
    buckets: Sequence[Sequence[float]] = ()  # if a histogram was asked for; each is a Bucket

    def is_finite(self) -> bool:
        """For one that holds the EXTREMES."""
        return all(math.isfinite(self.values[each.label]) for each in EXTREMES)


def mergeable(reductions: Iterable[Reduction]) -> list[Reduction]:
    """Spreads can be merged only beside their means."""
    wanted = set(reductions)
    return sorted(
        wanted | {Reduction("mean", each.absolute) for each in wanted if each.operation in _SPREADS}
    )


def merged(summaries: Iterable[Summary]) -> Summary:
    parts = [each for each in summaries if each.size > 0]
    if len(parts) < 2:
        return parts[0] if parts else Summary(0, {})
    values = {label: _merge(_BY_LABEL[label], parts) for label in parts[0].values}
    return Summary(
        sum(part.size for part in parts), values, [each for part in parts for each in part.buckets]
    )


def _merge(reduction: Reduction, parts: Sequence[Summary]) -> float:
    operation, absolute = reduction
    size = sum(part.size for part in parts)
    if operation == "mean":
        return sum(part.size * part.values[reduction.label] for part in parts) / size
    if operation not in _SPREADS:  # the least of the least, the norm of the norms, and so on
        return Reduction(operation, False).of([part.values[reduction.label] for part in parts])
    mean = Reduction("mean", absolute)
    centre, squares = _merge(mean, parts), 0.0
    for part in parts:
        offset, spread = part.values[mean.label] - centre, part.values[reduction.label]
        squares += part.size * offset * offset
        if part.size > 1:
            squares += (part.size - 1) * (spread * spread if operation == "std" else spread)
    return math.sqrt(squares / (size - 1)) if operation == "std" else squares / (size - 1)
