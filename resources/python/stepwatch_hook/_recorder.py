"""Counts steps and gathers what the schedule asks for."""

from __future__ import annotations

import math
import re
import time
from collections.abc import Sequence

from ._checkpoints import Progress
from ._collection import Collection, Contents
from ._first_nan import STATISTICS, Finding, Row
from ._schedule import Mode
from ._tensor import flatten, float32_tensor, to_float32
from ._trial import Step

_LOSS_OR_GRADIENT = re.compile(r"^gradient|[Ll]oss(?!_input)")


class Recorder:
    def __init__(self, collections: Sequence[Collection], *, catches_first_nan: bool) -> None:
        self.is_watching = catches_first_nan
        self._offered: dict[str, tuple[tuple[int, ...], Sequence[float]]] = {}
        self._collections = collections
        self._progress = Progress()
        self._due: list[Collection] = []
        self._step: Step | None = None

    def begin(self, mode: Mode) -> None:
        if self._step is not None:
            raise RuntimeError("steps cannot be nested")
        mode = Mode(mode)
        steps = self._progress.begin(mode)
        self._progress.train_steps += steps.is_training  # It hears of no optimiser.
        self._step = Step(*steps, time.time())
        self._due = [each for each in self._collections if each.is_due(mode, steps.mode_step)]

    def catch_first_nan(self) -> Finding | None:
        """At the first step whose loss or gradients are not finite, keeps all that it was offered."""
        offered, self._offered = self._offered, {}
        judged = (values for name, (_, values) in offered.items() if _LOSS_OR_GRADIENT.search(name))
        if all(all(map(math.isfinite, values)) for values in judged):
            return None
        self.is_watching = False
        step, rows = self._current(), []
        for name, (shape, values) in offered.items():
            step.names.add(name)
            step.tensors[name] = float32_tensor(shape, values)
            rows.append(Row(name, [reduction.of(values) for reduction in STATISTICS]))
        return Finding(step, rows)

    def end(self) -> Step | None:
        """The step, if it has anything to write."""
        step, self._step, self._due = self._step, None, []
        return step if step is not None and step.names else None

    def wanted(self, name: str) -> Contents:
        """What the current step saves of this tensor; false if nothing."""
        self._current()
        contents = Contents()
        for collection in self._due:
            if collection.matches(name):
                contents |= collection.contents
        return contents

    def add(self, name: str, value: object, contents: Contents) -> None:
        name.encode()  # A name that cannot be stored must fail here, not take its whole step with it.
        shape, elements = flatten(value)
        values = to_float32(elements)
        if not values:
            return  # smdebug's reader raises on an empty tensor.
        step = self._current()
        if self.is_watching:
            self._offered[name] = shape, values
        if contents:
            step.names.add(name)
        if contents.shape:
            step.shapes[name] = shape
        for reduction in sorted(contents.reductions):
            step.tensors[reduction.saved_name(name)] = float32_tensor((), [reduction.of(values)])
        if contents.raw:
            step.tensors[name] = float32_tensor(shape, values)

    def _current(self) -> Step:
        if self._step is None:
            raise RuntimeError("it was logged outside `with hook.step():`")
        return self._step
