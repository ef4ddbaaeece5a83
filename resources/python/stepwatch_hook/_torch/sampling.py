"""Counts a sample of a tensor into buckets on its device, with no operation that waits for the device."""

from __future__ import annotations

import math

import torch

_MOST_SAMPLES = 1 << 14
_EDGES_OF_EACH_KIND = 33


class Sample:
    """Elements at even distances, or all of a small tensor. It is given the tensor piece by piece."""

    def __init__(self, tensor: torch.Tensor) -> None:
        self._stride = math.ceil(tensor.numel() / _MOST_SAMPLES)
        # A stride that shares a factor with the length of a row would meet only some of the columns. A flat
        # shard hides that length, which is nearly always made of the small primes.
        while math.gcd(self._stride, 2 * 3 * 5 * 7 * math.prod(tensor.shape[1:])) > 1:
            self._stride += 1
        self._parts: list[torch.Tensor] = []
        self._passed = 0

    @property
    def weight(self) -> float:
        """For how many elements each sample stands."""
        return self._passed / sum(map(len, self._parts))

    def add(self, piece: torch.Tensor) -> None:
        # The copy lets the piece go.
        self._parts.append(piece.reshape(-1)[-self._passed % self._stride :: self._stride].clone())
        self._passed += piece.numel()

    def table(self) -> torch.Tensor:
        """As `buckets_from` takes it.

        Half of the edges are evenly spaced, which shows gaps and outliers. The others are quantiles, which
        show the shape of a narrow peak.
        """
        ordered = torch.cat(self._parts).nan_to_num(math.inf, math.inf, math.inf).sort().values
        last = ((ordered < math.inf).sum() - 1).clamp(min=0)
        even = torch.linspace(0, 1, _EDGES_OF_EACH_KIND, dtype=ordered.dtype, device=ordered.device)
        denser_at_ends = even * even * (3 - 2 * even)
        quantiles = ordered[(denser_at_ends * last).round().long()]
        edges = torch.cat([quantiles, quantiles[:1] * (1 - even[1:-1]) + quantiles[-1:] * even[1:-1]])
        counts = (torch.searchsorted(ordered, edges, right=right).to(edges.dtype) for right in (False, True))
        return torch.stack([edges, *counts])
