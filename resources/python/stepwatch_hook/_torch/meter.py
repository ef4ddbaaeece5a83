"""Reduces tensors on their devices, piece by piece, and reads the results back together."""

from __future__ import annotations

import functools
import math
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

import torch

from .._reductions import Reduction
from .._summary import Summary, mergeable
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
        self._lock = threading.Lock()  # a backward pass has a thread for each device

    def measure(self, values: Values, reductions: Sequence[Reduction]) -> list[Summary]:
        """One for each piece. They are filled in by `read`."""
        reductions = mergeable(reductions)
        stored = values.without_gaps()
        summaries = []
        if gaps := values.tensor.numel() - stored.tensor.numel():
            summaries.append(Summary(gaps, {each.label: 0.0 for each in reductions}))
        for piece in stored.pieces() if stored.tensor.numel() > 0 else ():
            summaries.append(summary := Summary(piece.numel(), {}))
            results = [(summary, each.label, result) for each, result in _reduced(piece, reductions)]
            with self._lock:
                self._unread += results
            if len(self._unread) > _MOST_UNREAD:
                self.read()
        return summaries

    def read(self) -> None:
        """One copy for each device and type, however many results there are."""
        with self._lock:
            unread, self._unread = self._unread, []
        groups = defaultdict(list)
        for summary, label, result in unread:
            groups[result.device, result.dtype].append((summary, label, result))
        for group in groups.values():
            numbers = torch.stack([result for _, _, result in group]).tolist()
            for (summary, label, _), number in zip(group, numbers):
                summary.values[label] = number


def _reduced(
    piece: torch.Tensor, reductions: Sequence[Reduction]
) -> Iterator[tuple[Reduction, torch.Tensor]]:
    values = real(piece)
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
