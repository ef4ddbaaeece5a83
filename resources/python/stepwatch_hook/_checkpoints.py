"""Step numbers, and smdebug's metadata.json, by which they go on after a resume."""

from __future__ import annotations

import contextlib
import json
import os
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ._files import publish
from ._schedule import Mode, Steps

_FILE_NAME = "metadata.json"
_MOST_STATES = 100
# A look at the folder that takes longer than this is made so seldom that it takes 1 / _RARITY of the time.
_CHEAP_SECONDS = 0.0003
_RARITY = 300


@dataclass
class Progress:
    """The steps that have begun, in all and in each mode."""

    steps: int = 0
    mode_steps: Counter[Mode] = field(default_factory=Counter)
    optimizer_steps: int = 0
    last_saved: int | None = None
    # Unlike `optimizer_steps`, it counts as the script does. Its owner keeps it current.
    train_steps: int = 0

    def begin(self, mode: Mode) -> Steps:
        self.steps += 1
        self.mode_steps[mode] += 1
        return Steps(self.steps - 1, mode, self.mode_steps[mode] - 1, self.train_steps)


class Checkpoints:
    """Notes the progress whenever the files in the checkpoint folder change."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / _FILE_NAME
        self._states: list[dict[str, Any]] = json.loads(self.path.read_bytes()) if self.path.exists() else []
        self._states.sort(key=lambda state: state["latest-global-step-seen"])
        self._training_run = self._states[-1]["training-run"] + 1 if self._states else 0
        self._files = self._look()
        self._next_look = 0.0

    def resumed(self) -> Progress:
        # Numbers that are left from checkpoints that were deleted would be those of another training.
        if not self._states or not self._files:
            self._states = []
            return Progress()
        state = self._states[-1]
        counts = Counter({Mode[name]: int(last) + 1 for name, last in state["latest-mode-step"].items()})
        steps = int(state["latest-global-step-seen"]) + 1
        counts[Mode.GLOBAL] = steps - sum(count for mode, count in counts.items() if mode is not Mode.GLOBAL)
        optimizer_steps = int(state.get("optimizer-steps", 0))
        train_steps = int(state.get("train-steps", optimizer_steps))
        return Progress(steps, counts, optimizer_steps, state["latest-global-step-saved"], train_steps)

    def update(self, progress: Progress, *, is_last: bool = False) -> None:
        start = time.perf_counter()
        if start < self._next_look and not is_last:
            return
        cpu_start = time.thread_time()
        files = self._look()
        cost = time.perf_counter() - start
        # One slow look may only mean that the thread had to wait its turn.
        is_cheap = time.thread_time() - cpu_start < _CHEAP_SECONDS and cost < 30 * _CHEAP_SECONDS
        self._next_look = 0.0 if is_cheap else start + _RARITY * cost
        if files and not files <= self._files:
            mode_steps = {mode.name: progress.mode_steps[mode] - 1 for mode in Mode}
            state = {
                "training-run": self._training_run,
                "latest-global-step-saved": progress.last_saved,
                "latest-global-step-seen": progress.steps - 1,
                "latest-mode-step": {**mode_steps, "GLOBAL": progress.steps - 1},
                "optimizer-steps": progress.optimizer_steps,
                "train-steps": progress.train_steps,
            }
            self._states = [*self._states[1 - _MOST_STATES :], state]
            publish(self.path, json.dumps(self._states).encode())
        self._files = files

    def _look(self) -> set[tuple[str, int, int]]:
        files = set()
        for folder, _, names in os.walk(self.path.parent):
            for name in names:
                if not name.startswith(_FILE_NAME) and "sagemaker-uploaded" not in name:
                    with contextlib.suppress(FileNotFoundError):
                        status = os.stat(path := os.path.join(folder, name))
                        files.add((path, status.st_size, status.st_mtime_ns))
        return files
