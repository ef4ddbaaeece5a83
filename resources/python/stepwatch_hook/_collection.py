"""Collections: which tensors are saved, when, and in what form."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ._reductions import Reduction
from ._schedule import Mode, Schedule


@dataclass(frozen=True)
class Contents:
    """What is saved of a tensor."""

    raw: bool = False
    shape: bool = False
    reductions: frozenset[Reduction] = frozenset()

    def __or__(self, other: Contents) -> Contents:
        return Contents(self.raw or other.raw, self.shape or other.shape, self.reductions | other.reductions)

    def __bool__(self) -> bool:
        return self.raw or self.shape or bool(self.reductions)


@dataclass(frozen=True)
class Collection:
    name: str
    patterns: tuple[re.Pattern[str], ...]
    schedules: dict[Mode, Schedule]
    contents: Contents
    saves_histogram: bool

    def matches(self, tensor_name: str) -> bool:
        return any(pattern.search(tensor_name) for pattern in self.patterns)

    def is_due(self, mode: Mode, mode_step: int) -> bool:
        if self.name == "gradients" and mode in (Mode.EVAL, Mode.PREDICT):
            return False
        return self.schedules[mode].includes(mode_step)
