"""Counts steps and gathers what the schedule asks for."""

from __future__ import annotations

import time
from collections.abc import Sequence

from ._checkpoints import Progress
from ._collection import Collection, Contents
from ._schedule import Mode
from ._tensor import flatten, float32_tensor, to_float32
from ._trial import Step


class Recorder:
    def __init__(self, collections: Sequence[Collection]) -> None:
        self._collections = collections
        self._progress = Progress()
        self._due: list[Collection] = []
        self._step: Step | None = None

    def begin(self, mode: Mode) -> None:
        if self._step is not None:
            raise RuntimeError("steps cannot be nested")
        mode = Mode(mode)
        number, mode_step = self._progress.begin(mode)
        self._step = Step(number, mode, mode_step, time.time())
        self._due = [each for each in self._collections if each.is_due(mode, mode_step)]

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
