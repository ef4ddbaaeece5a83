"""One stretch of cProfile or pyinstrument, stored where smdebug would put it."""

from __future__ import annotations

import cProfile
import importlib
import marshal
import sys
import time
from collections.abc import Callable
from typing import Any

from .._files import publish
from .config import ProfilerConfig, Window
from .timeline import framework_folder, node_name

# The others take cProfile's own clock. smdebug's come from os.times, which ticks only every 10 ms.
_TIMERS: dict[str, Callable[[], float]] = {
    "cpu_time": time.process_time,
    "off_cpu_time": lambda: time.perf_counter() - time.process_time(),
}


class PythonProfile:
    """Runs from its making. `step` reads like `train-5`."""

    def __init__(self, config: ProfilerConfig, window: Window, step: str, phase: str) -> None:
        if sys.getprofile() is not None:
            raise RuntimeError("another profiler is running")
        self._name = window.options["name"]
        self._folder = framework_folder(config) / self._name / node_name()
        self._step = step
        self._ends = [self._end(phase)]
        self._profiler: Any
        if self._name == "pyinstrument":
            self._profiler = importlib.import_module("pyinstrument").Profiler()
            self._profiler.start()
        else:
            timer = _TIMERS.get(window.options["timer"])
            self._profiler = cProfile.Profile(timer) if timer else cProfile.Profile()
            self._profiler.enable()

    def stop(self, phase: str) -> None:
        if self._name == "pyinstrument":
            self._profiler.stop()
        else:
            self._profiler.create_stats()
        self._ends.append(self._end(phase))

    def write(self) -> None:
        folder = self._folder / "_".join(self._ends)
        if self._name == "pyinstrument":
            renderer = importlib.import_module("pyinstrument.renderers").JSONRenderer()
            publish(folder / "python_stats.json", self._profiler.output(renderer).encode())
            publish(folder / "python_stats.html", self._profiler.output_html().encode())
        else:
            publish(folder / "python_stats", marshal.dumps(self._profiler.stats))

    def _end(self, phase: str) -> str:
        return f"{self._step}-{phase}-{round(time.time() * 1e6)}"
