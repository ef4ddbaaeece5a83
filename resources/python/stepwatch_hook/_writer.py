"""The thread that does the writing, so that the training does not wait for the disk."""

from __future__ import annotations

import threading
import time
from collections import deque
from collections.abc import Callable

from ._faults import Faults

_MOST_BYTES = 512 << 20
_MOST_JOBS = 256
_TICK_SECONDS = 0.25
_PATIENCE_SECONDS = 60.0

Job = Callable[[], object]


class Writer:
    def __init__(self, faults: Faults) -> None:
        self._faults = faults
        self._changed = threading.Condition()
        self._jobs: deque[tuple[str, Job, int]] = deque()
        self._bytes = 0
        self._chores: list[tuple[str, Job]] = []
        self._finishes: list[tuple[str, Job]] = []
        self._is_closing = False
        self._is_stuck = False
        self._thread = threading.Thread(target=self._work, name="stepwatch_hook", daemon=True)
        self._thread.start()

    def repeat(self, action: str, chore: Job, finish: Job | None = None) -> None:
        """For small writes, which would cost more to hand over one by one. It also runs at the close."""
        self._chores.append((action, chore))
        if finish is not None:
            self._finishes.append((action, finish))

    def submit(self, action: str, job: Job, size: int = 0) -> None:
        """Waits while the queue is full. If the disk hangs, jobs are dropped until it answers again."""
        with self._changed:
            if self._await(lambda: not self._jobs or self._has_room(size)):
                self._jobs.append((action, job, size))
                self._bytes += size
                self._changed.notify_all()

    @property
    def has_time(self) -> bool:
        """For the job under way: whether no data waits behind it."""
        return self._bytes == self._jobs[0][2]

    def close(self) -> None:
        with self._changed:
            self._is_closing = True
            self._changed.notify_all()
            is_drained = self._await(lambda: not self._jobs)
        self._thread.join(_PATIENCE_SECONDS if is_drained else 1)

    def _has_room(self, size: int) -> bool:
        return self._bytes + size <= _MOST_BYTES and len(self._jobs) < _MOST_JOBS

    def _await(self, condition: Callable[[], bool]) -> bool:
        while not condition():
            if self._is_stuck or not self._changed.wait(_PATIENCE_SECONDS):
                self._is_stuck = True
                self._faults.report("keep up", "the disk does not answer, so some steps are not saved")
                return False
        return True

    def _work(self) -> None:
        next_tick = 0.0
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._jobs or self._is_closing, _TICK_SECONDS)
                is_last = self._is_closing and not self._jobs
            if is_last or time.monotonic() >= next_tick:
                next_tick = time.monotonic() + _TICK_SECONDS / 2
                for action, chore in self._chores + (self._finishes if is_last else []):
                    with self._faults.contained(action):
                        chore()
            if is_last:
                return
            if self._jobs:
                self._do_first_job()

    def _do_first_job(self) -> None:
        action, job, size = self._jobs[0]
        with self._faults.contained(action):
            job()
        with self._changed:
            self._jobs.popleft()
            self._bytes -= size
            self._is_stuck = False
            self._changed.notify_all()
