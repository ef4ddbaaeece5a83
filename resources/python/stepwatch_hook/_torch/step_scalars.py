"""The scalars that the hook logs for each optimiser step: its times and its learning rates."""

from __future__ import annotations

import weakref
from collections.abc import Callable, Mapping
from typing import Any

from .hyperparameters import MOST_GROUPS
from .step_times import StepTimes


class StepScalars:
    def __init__(self, log: Callable[[Mapping[str, float], int], None]) -> None:
        self._log = log
        self._optimizers: list[weakref.ref[Any]] = []
        self._timed_step = 0
        self._times: dict[str, float] = {}

    def add_call(self, times: StepTimes) -> None:
        """The times of all the training calls of one step add up."""
        if times.steps.train_step != self._timed_step:
            self.end_step()
            self._timed_step = times.steps.train_step
        sums = self._times
        sums["time/step_seconds"] = sums.get("time/step_seconds", 0) + times.end - times.start
        if times.loader_spans:
            sums["time/data_wait_seconds"] = sums.get("time/data_wait_seconds", 0) + times.data_seconds()

    def end_step(self) -> None:
        if self._times:
            self._log(self._times, self._timed_step)
            self._times = {}

    def place_of(self, optimizer: Any) -> tuple[int, bool]:
        """Its place among the optimisers that are alive, and whether it is new."""
        live = [each for reference in self._optimizers if (each := reference()) is not None]
        for place, each in enumerate(live):
            if each is optimizer:
                return place, False
        self._optimizers = [weakref.ref(each) for each in (*live, optimizer)]
        return len(live), True


def learning_rates_of(optimizer: Any, place: int) -> dict[str, float]:
    tag = f"optimizer/learning_rate_{place + 1}" if place else "optimizer/learning_rate"
    rates = {}
    for index, group in enumerate(optimizer.param_groups[:MOST_GROUPS]):
        # One that lies on a GPU would make every step wait.
        if (rate := group.get("lr")) is not None and getattr(rate, "is_cpu", True):
            rates[f"{tag}/group_{index}" if index else tag] = float(rate)
    return rates
