"""Reduces tensors on their devices, piece by piece, and reads the results back together."""

from __future__ import annotations

import functools
import math
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import torch

from .._buckets import Bucket, buckets_from
from .._reductions import Reduction
from .._summary import Summary, mergeable
from .sampling import Sample
from .tensors import Values, real

_OPERATIONS: dict[str, Callable[[torch.Tensor], torch.Tensor]] = {
    "min": torch.min,
    "max": torch.max,
    "mean": torch.mean,
    # For one element PyTorch would print a warning.
    "std": lambda values: values.std() if values.numel() > 1 else values.new_full((), math.nan),
    "variance": lambda values: values.var() if values.numel() > 1 else values.new_full((), math.nan),
    "sum": torch.sum,
    "prod": torch.prod,
    "l1": lambda values: torch.linalg.vector_norm(values, 1),
    "l2": torch.linalg.vector_norm,
}
# Each takes 512 bytes of a GPU.
_MOST_UNREAD = 4096


class Meter:
    def __init__(self) -> None:
        self._unread: list[tuple[Summary, str, torch.Tensor]] = []
        # The list that is to take the buckets, the weight of a sample, and the table.
        self._unread_tables: list[tuple[list[Bucket], float, torch.Tensor]] = []
        self._lock = threading.Lock()  # a backward pass has a thread for each device

    def measure(
        self, values: Values, reductions: Sequence[Reduction], *, with_buckets: bool = False
    ) -> list[Summary]:
        """One for each piece. They are filled in by `read`."""
        reductions = mergeable(reductions)
        stored = values.without_gaps()
        summaries = []
        if gaps := values.tensor.numel() - stored.tensor.numel():
            zeros = [Bucket(0, 0, gaps)] if with_buckets else []
            summaries.append(Summary(gaps, {each.label: 0.0 for each in reductions}, zeros))
        if stored.tensor.numel() == 0:
            return summaries
        sample = Sample(stored.tensor) if with_buckets else None
        for piece in map(real, stored.pieces()):
            summaries.append(summary := Summary(piece.numel(), {}))
            results = [(summary, each.label, result) for each, result in _reduced(piece, reductions)]
            if sample is not None:
                sample.add(piece)
            with self._lock:
                self._unread += results
            if len(self._unread) > _MOST_UNREAD:
                self.read()
        if sample is not None:  # The last piece carries the buckets of all.
            buckets: list[Bucket] = []
            summaries[-1] = summaries[-1]._replace(buckets=buckets)
            table = sample.table()
            with self._lock:
                self._unread_tables.append((buckets, sample.weight, table))
        return summaries

    def read(self) -> None:
        with self._lock:
            unread, self._unread = self._unread, []
            tables, self._unread_tables = self._unread_tables, []
        for (summary, label, _), number in zip(unread, _read_together([each[2] for each in unread])):
            summary.values[label] = number
        for (buckets, weight, _), table in zip(tables, _read_together([each[2] for each in tables])):
            buckets.extend(buckets_from(table, weight))


def _read_together(results: Sequence[torch.Tensor]) -> list[Any]:
    """With one copy for each device and type, however many there are. They must have the same shape."""
    groups = defaultdict(list)
    for index, result in enumerate(results):
        groups[result.device, result.dtype].append(index)
    values: list[Any] = [None] * len(results)
    for indices in groups.values():
        for index, value in zip(indices, torch.stack([results[each] for each in indices]).tolist()):
            values[index] = value
    return values


def _reduced(
    values: torch.Tensor, reductions: Sequence[Reduction]
) -> Iterator[tuple[Reduction, torch.Tensor]]:
    magnitudes = functools.lru_cache(None)(values.abs)
    extremes = functools.lru_cache(None)(values.aminmax)
    for reduction in reductions:
        operation, absolute = reduction
        if absolute and operation == "max":
            yield reduction, torch.maximum(extremes().min.abs(), extremes().max.abs())
        elif not absolute and operation in ("min", "max"):
            yield reduction, getattr(extremes(), operation)
        else:
            needs_abs = absolute and operation not in ("l1", "l2")
            yield reduction, _OPERATIONS[operation](magnitudes() if needs_abs else values)
