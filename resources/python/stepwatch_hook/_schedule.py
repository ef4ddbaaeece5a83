"""Modes, and the steps at which a collection is saved."""

from __future__ import annotations

import enum
from dataclasses import dataclass
from typing import NamedTuple


class Mode(enum.Enum):
    """What the model is doing in a step. The numbers are the ones stored in a trial."""

    TRAIN = 1
    EVAL = 2
    PREDICT = 3
    GLOBAL = 4


class Steps(NamedTuple):
    """The ways in which one call of the model is counted."""

    number: int  # smdebug's global step, which counts the calls of all modes
    mode: Mode
    mode_step: int
    train_step: int  # how many optimiser steps were taken before it

    @property
    def is_training(self) -> bool:
        return self.mode in (Mode.TRAIN, Mode.GLOBAL)


@dataclass(frozen=True)
class Schedule:
    """One collection's schedule in one mode. Fields are named after the keys of the config."""

    save_interval: int = 500
    save_steps: frozenset[int] = frozenset()
    start_step: int = 0
    end_step: int | None = None

    def includes(self, mode_step: int) -> bool:
        if mode_step in self.save_steps:
            return True
        if mode_step < self.start_step or (self.end_step is not None and mode_step >= self.end_step):
            return False
        return self.save_interval != 0 and mode_step % self.save_interval == 0
