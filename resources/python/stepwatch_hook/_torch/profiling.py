"""Does at each step what the profiler config says by then."""

from __future__ import annotations

import functools
import time
from collections.abc import Iterable

import torch

from .._faults import Faults
from .._profiler.config import Category, ConfigWatcher, ProfilerConfig, Window
from .._profiler.python_profile import PythonProfile
from .._profiler.timeline import Span, Timeline
from .._writer import Writer
from .step_times import StepTimes
from .traces import Trace

# A trace is held in memory until it ends.
_MOST_STEPS_IN_TRACE = 20


class Profiling:
    def __init__(self, path: str, writer: Writer, faults: Faults) -> None:
        self._watcher = ConfigWatcher(path, faults)
        self._writer = writer
        self._faults = faults
        self._steps = Timeline("pythontimeline")
        self._collectives = Timeline("smdataparallel_timeline")
        for timeline in (self._steps, self._collectives):
            writer.repeat("write the profiler's timeline", timeline.flush)
        self._config: ProfilerConfig | None = None
        self._windows: dict[Category, Window] = {}
        self._trace: Trace | None = None
        self._python: PythonProfile | None = None
        self._label = ""
        self._may_trace = True

    def begin(self, times: StepTimes, may_trace: bool) -> None:
        self._may_trace = may_trace
        was_on = self._config is not None
        config = self._config = self._watcher.current()
        if config is None and not was_on:
            return
        now = time.time()
        windows = config.windows.items() if config is not None else ()
        self._windows = {
            category: window for category, window in windows if window.includes(times.steps.number, now)
        }
        self._label = f"{times.steps.mode.name.lower()}-{times.steps.train_step}"
        if config is not None and config.only_in_windows and not self._windows:
            config = self._config = None
        if config is None and was_on:
            self._steps.end_file()
        if self._trace is not None or self._windows:
            with self._faults.contained("trace with torch.profiler"):
                self._steer_trace(times.steps.number)
            self._start_python("stepstart")

    def after_forward(self) -> None:
        if self._python is not None:
            self._stop_python("forwardpassend")
            self._start_python("forwardpassend")

    def end(self, times: StepTimes) -> None:
        self._stop_python("stepend")
        if self._config is None:
            return
        spans = times.spans()
        if window := self._windows.get(Category.DATALOADER):
            spans += [
                span for span in times.loader_spans if window.options["pattern"].match(span.name.lower())
            ]
        for span in spans:
            self._steps.add(self._config, span)

    def give_way(self) -> None:
        """To the script's own torch.profiler. Two at once would crash the process."""
        self._may_trace = False
        if self._trace is not None:
            with self._faults.contained("trace with torch.profiler"):
                self._steer_trace(self._trace.first_step)

    def close(self) -> None:
        self._windows = {}
        with self._faults.contained("trace with torch.profiler"):
            self._steer_trace(0)
        self._steps.end_file()

    def _steer_trace(self, step: int) -> None:
        wanted = (Category.DETAILED in self._windows, Category.COLLECTIVES in self._windows)
        trace = self._trace
        if trace is not None and (
            not self._may_trace
            or wanted != (trace.is_detailed, trace.has_collectives)
            or step - trace.first_step >= _MOST_STEPS_IN_TRACE
        ):
            self._trace = None
            job = functools.partial(self._add_collectives, trace.config, trace.stop())
            self._writer.submit("write the spans of collective communication", job)
        if self._trace is None and self._config is not None and any(wanted):
            if not self._may_trace or torch.autograd._profiler_enabled():
                raise RuntimeError("the script is running torch.profiler itself")
            self._trace = Trace(self._config, step, is_detailed=wanted[0], has_collectives=wanted[1])

    def _add_collectives(self, config: ProfilerConfig, spans: Iterable[Span]) -> None:
        for span in sorted(spans, key=lambda span: span.start):
            self._collectives.add(config, span)
        self._collectives.end_file()

    def _start_python(self, phase: str) -> None:
        if self._config is not None and (window := self._windows.get(Category.PYTHON)):
            with self._faults.contained("profile Python"):
                self._python = PythonProfile(self._config, window, self._label, phase)

    def _stop_python(self, phase: str) -> None:
        profile, self._python = self._python, None
        if profile is not None:
            with self._faults.contained("profile Python"):
                profile.stop(phase)
                self._writer.submit("write a Python profile", profile.write)
