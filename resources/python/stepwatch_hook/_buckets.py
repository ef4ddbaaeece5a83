"""The buckets of compact histograms, and how those of several shards become one histogram."""

from __future__ import annotations

import bisect
import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ._reductions import Reduction
from ._tensor import Histogram

# Measured over all elements, whereas the buckets may come from a sample.
EXACT_FIGURES = tuple(Reduction(operation, False) for operation in ("min", "max", "mean", "std"))
_MOST_MERGED = 64


class Bucket(NamedTuple):
    """It has no width if all its values are equal, as the zeros of a gradient are."""

    left: float
    right: float
    size: float


def buckets_from(table: Sequence[Sequence[float]], weight: float) -> list[Bucket]:
    """The table's rows are edges, how many samples lie below each, and how many up to it.

    Each sample stands for `weight` elements.
    """
    buckets: list[Bucket] = []
    previous, counted = -math.inf, 0.0
    for edge, below, up_to in sorted({row for row in zip(*table) if math.isfinite(row[0])}):
        has_own_bucket = up_to - below > 1 or below == counted
        between = (below if has_own_bucket else up_to) - counted
        if between > 0:
            buckets.append(Bucket(previous, edge, between * weight))
        if has_own_bucket and up_to > below:
            buckets.append(Bucket(edge, edge, (up_to - below) * weight))
        previous, counted = edge, up_to
    return buckets


def histogram_from(buckets: Sequence[Sequence[float]], figures: Mapping[str, float]) -> Histogram | None:
    """Of the finite elements; None if there are none. `figures` has the EXACT_FIGURES, by their labels."""
    if not buckets:
        return None
    parts = _without_overlaps(sorted(Bucket(*each) for each in buckets))
    size = round(sum(each.size for each in parts))
    lowest, highest, mean, deviation = (figures[each.label] for each in EXACT_FIGURES)
    if all(map(math.isfinite, (lowest, highest, mean, deviation))):
        squares = size * mean * mean + (size - 1) * deviation * deviation
        # A sample is likely to miss the extremes.
        before = [Bucket(lowest, lowest, 1)] if lowest < parts[0].left else []
        after = [Bucket(highest, highest, 1)] if highest > parts[-1].right else []
        share = 1 - len(before + after) / size
        parts = [*before, *(each._replace(size=each.size * share) for each in parts), *after]
    else:  # The figures take in the NaNs, so only the buckets tell of the rest.
        middles = [(each.left / 2 + each.right / 2, each.size) for each in parts]
        mean = sum(middle * count for middle, count in middles) / size
        squares = sum(middle * middle * count for middle, count in middles)
    limits: list[float] = []
    counts: list[float] = []
    for left, right, count in parts:
        if limits and left > limits[-1]:
            limits.append(left)
            counts.append(0)
        limits.append(right)
        counts.append(count)
    return Histogram(parts[0].left, parts[-1].right, size, size * mean, squares, limits, counts)


def _without_overlaps(buckets: list[Bucket]) -> list[Bucket]:
    """Those of several shards overlap. Their elements are then spread over a choice of their edges."""
    if all(one.right <= other.left for one, other in zip(buckets, buckets[1:])):
        return buckets
    equals: dict[float, float] = defaultdict(float)
    for left, right, size in buckets:
        if left == right:
            equals[left] += size
    least = sum(each.size for each in buckets) / _MOST_MERGED
    kept = {value: size for value, size in equals.items() if size >= least}
    known = sorted({edge for each in buckets for edge in each[:2]})
    edges = sorted({*known[:: len(known) // _MOST_MERGED + 1], known[-1], *kept})
    sizes = [0.0] * len(edges)  # of what lies between each edge and the one before
    for left, right, size in buckets:
        if left < right:
            for index in range(bisect.bisect_right(edges, left), bisect.bisect_left(edges, right) + 1):
                overlap = min(right, edges[index]) - max(left, edges[index - 1])
                sizes[index] += size * overlap / (right - left)
        elif left not in kept:
            sizes[max(bisect.bisect_left(edges, left), 1)] += size
    spread = (Bucket(*each) for each in zip(edges, edges[1:], sizes[1:]) if each[2] > 0)
    return sorted([*spread, *(Bucket(value, value, size) for value, size in kept.items())])
