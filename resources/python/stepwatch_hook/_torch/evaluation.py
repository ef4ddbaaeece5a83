"""The mean loss of each evaluation. It is summed on the device, and read once when the evaluation is over."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import torch

from . import graphs, tensors

_MOST_LOSSES = 8
_MOST_EVALUATIONS_AT_STEP = 8


class _Sum(NamedTuple):
    total: torch.Tensor
    samples: int


class ReturnedLoss:
    """Finds the loss among what a model returns: its `loss`, or the number that the training minimises."""

    def __init__(self) -> None:
        self._is_known = False
        self._place: int | None = None
        self._candidates: list[torch.Tensor] = []

    def after_training_call(self, outputs: Any) -> None:
        if not self._is_known:
            self._candidates = _numbers_in(outputs)

    def before_backward(self, roots: Any) -> None:
        if not self._is_known and isinstance(roots, torch.Tensor):
            candidates, self._candidates, self._is_known = self._candidates, [], True
            paths = (graphs.factors_between(roots, each, skips_divisions=True) for each in candidates)
            self._place = next((place for place, path in enumerate(paths) if path is not None), None)

    def of(self, outputs: Any) -> torch.Tensor | None:
        if isinstance(outputs, Mapping) and isinstance(loss := outputs.get("loss"), torch.Tensor):
            return loss
        numbers = [] if self._place is None else _numbers_in(outputs)[self._place :]
        return numbers[0] if numbers else None


class Evaluation:
    """The batches between two training calls, or those of one pass through a loader."""

    def __init__(self, log: Callable[[Mapping[str, float], int], None]) -> None:
        self.is_in_batch = False
        self._log = log
        self._step = 0
        self._batches = 0
        self._is_in_eval_mode = False
        self._sums: list[_Sum] = []
        self._of_modules: list[_Sum] = []
        self._returned: _Sum | None = None
        self._last_step, self._evaluations_at_step = -1, 0

    def begin_batch(self, train_step: int, *, is_in_eval_mode: bool) -> None:
        self._end_batch()
        self._step, self._is_in_eval_mode, self.is_in_batch = train_step, is_in_eval_mode, True

    def add_returned(self, loss: torch.Tensor, inputs: Any, outputs: Any) -> None:
        """A loss module that the script calls afterwards takes its place."""
        with contextlib.suppress(TypeError):  # it has no values in this process
            self._returned = _sum_of(loss, tensors.batch_size_of((inputs, outputs)), is_sum=False)

    def add_from_module(self, module: torch.nn.Module, inputs: Any, loss: Any) -> None:
        if isinstance(loss, torch.Tensor) and len(self._of_modules) < _MOST_LOSSES:
            samples = next((len(each) for each in tensors.tensors_in(inputs) if each.dim() > 0), None)
            with contextlib.suppress(TypeError):
                self._of_modules.append(_sum_of(loss, samples, is_sum=module.reduction == "sum"))

    def drop_batch(self) -> None:
        """For one that has turned out to be trained on."""
        self._of_modules, self._returned, self.is_in_batch = [], None, False

    def finish(self) -> None:
        if not self.is_in_batch and not self._sums:
            return
        self._end_batch()
        sums, batches, self._sums, self._batches = self._sums, self._batches, [], 0
        # A single call without gradients is a part of the training, such as that of a teacher.
        if not sums or (batches == 1 and not self._is_in_eval_mode):
            return
        self._evaluations_at_step = self._evaluations_at_step + 1 if self._step == self._last_step else 1
        self._last_step = self._step
        if self._evaluations_at_step <= _MOST_EVALUATIONS_AT_STEP:
            prefix = _numbered("evaluation", self._evaluations_at_step)
            means = (each.total.item() / each.samples for each in sums)
            self._log(
                {f"{prefix}/{_numbered('loss', n)}": mean for n, mean in enumerate(means, 1)}, self._step
            )

    def _end_batch(self) -> None:
        losses = self._of_modules or ([] if self._returned is None else [self._returned])
        self.drop_batch()
        self._batches += bool(losses)
        for place, loss in enumerate(losses):
            if place == len(self._sums):
                self._sums.append(loss)
            else:  # Not in place, which a tensor from inference mode would not allow.
                total, samples = self._sums[place]
                self._sums[place] = _Sum(total + loss.total.to(total.device), samples + loss.samples)


def _sum_of(loss: torch.Tensor, samples: int | None, *, is_sum: bool) -> _Sum:
    values, count = tensors.real(tensors.plain(loss)), samples or 1
    return _Sum(values.sum() if is_sum else values.mean() * count, count)


def _numbers_in(outputs: Any) -> list[torch.Tensor]:
    return [each for each in tensors.tensors_in(outputs) if each.dim() == 0 and each.is_floating_point()]


def _numbered(name: str, number: int) -> str:
    return name if number == 1 else f"{name}_{number}"
