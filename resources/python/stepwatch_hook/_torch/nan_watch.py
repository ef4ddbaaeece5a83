"""Catches the first step that is not finite. A step cannot be run again, so every one is measured."""

from __future__ import annotations

import math
from collections.abc import Sequence

import torch

from .._first_nan import STATISTICS, Finding, Row
from .._trial import Step
from . import tensors

# A gradient scaler skips every bad step, also once nothing can help. So many bad losses in a row do count.
_MOST_SKIPPED = 20


class NanWatch:
    def __init__(self) -> None:
        self._forward: list[tuple[str, list[torch.Tensor]]] = []
        self._results: list[torch.Tensor] = []
        self._skipped = 0
        self._first_skipped: Finding | None = None

    def begin(self) -> None:
        self._forward, self._results = [], []

    def observe(
        self, name: str, tensor: torch.Tensor, *, is_loss: bool = False, is_input: bool = False
    ) -> None:
        if tensor.is_floating_point() and tensor.numel() > 0:
            measured = _measure(tensor)
            self._forward.insert(0 if is_input else len(self._forward), (name, measured))
            self._results += measured[:2] if is_loss else []

    def judge(
        self,
        step: Step,
        parameters: Sequence[tuple[str, torch.Tensor]],
        scale: float | None,
        has_gradients: bool,
    ) -> Finding | None:
        """To be called before the optimiser. `scale` is None without a gradient scaler."""
        checked = self._results
        if has_gradients and scale is None:
            checked = checked + tensors.gradient_norms(parameter for _, parameter in parameters)
        if all(map(math.isfinite, tensors.fetched(checked))):
            if has_gradients:
                self._skipped, self._first_skipped = 0, None
            return None
        if scale is None:
            return self._finding(step, parameters, 1.0 if has_gradients else None)
        self._skipped += 1
        self._first_skipped = self._first_skipped or self._finding(step, parameters, scale)
        return self._first_skipped if self._skipped >= _MOST_SKIPPED else None

    def _finding(
        self, step: Step, parameters: Sequence[tuple[str, torch.Tensor]], scale: float | None
    ) -> Finding | None:
        measured = [(name, _measure(each)) for name, each in parameters if each.numel() > 0] + self._forward
        for name, parameter in reversed(parameters):
            if scale is not None and parameter.grad is not None and parameter.numel() > 0:
                measured.append((f"gradient/{name}", [value / scale for value in _measure(parameter.grad)]))
        numbers = iter(tensors.fetched([value for _, values in measured for value in values]))
        rows = [Row(name, [next(numbers) for _ in values]) for name, values in measured]
        # A norm can overflow though every element is finite.
        return None if all(row.is_finite() for row in rows) else Finding(step, rows)


def _measure(tensor: torch.Tensor) -> list[torch.Tensor]:
    return [value for _, value in tensors.reduced(tensors.plain(tensor), STATISTICS)]
