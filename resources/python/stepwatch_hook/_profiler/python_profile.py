"""One stretch of cProfile or pyinstrument, stored where smdebug would put it."""

from __future__ import annotations

import contextlib
import cProfile
import functools
import importlib
import marshal
import sys
import threading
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
# From Python 3.12 on, cProfile takes the one place that this has for a profiler, for all threads at once.
_MONITORING: Any = getattr(sys, "monitoring", None)
_OWN_PROFILER = "the script is running a Python profiler itself"


class PythonProfile:
    """Runs from its making, until it is stopped or the script profiles. `step` reads like `train-5`."""

    def __init__(self, config: ProfilerConfig, window: Window, step: str, phase: str) -> None:
        if sys.getprofile() is not None or (_MONITORING and _MONITORING.get_tool(_MONITORING.PROFILER_ID)):
            raise RuntimeError(_OWN_PROFILER)
        self._name = window.options["name"]
        self._folder = framework_folder(config) / self._name / node_name()
        self._step = step
        self._ends = [self._end(phase)]
        self._thread = threading.get_ident()
        self._is_running = False
        self._undo: list[Callable[[], None]] = []
        self._profiler: Any
        if self._name == "pyinstrument":
            self._profiler = importlib.import_module("pyinstrument").Profiler()
            self._profiler.start()
        else:
            timer = _TIMERS.get(window.options["timer"])
            self._profiler = cProfile.Profile(timer) if timer else cProfile.Profile()
            self._profiler.enable()
        self._is_running = True
        self._is_global = _MONITORING is not None and self._name != "pyinstrument"
        self._receiver = sys.getprofile()
        self._give_way_to(cProfile.Profile, "enable")
        self._give_way_to(cProfile.Profile, "disable")  # which would end ours, even if its own is not running
        if self._name == "pyinstrument":  # which refuses to run twice
            self._give_way_to(type(self._profiler), "start")
        if self._is_global:
            self._give_way_to(
                _MONITORING, "use_tool_id", lambda *given: given[:1] == (_MONITORING.PROFILER_ID,)
            )

    def stop(self, phase: str) -> None:
        """Raises if it has given way, since a part would pass for the whole."""
        if not self._halt():
            raise RuntimeError(_OWN_PROFILER)
        if self._name != "pyinstrument":
            self._profiler.snapshot_stats()
        self._ends.append(self._end(phase))

    def write(self) -> None:
        folder = self._folder / "_".join(self._ends)
        if self._name == "pyinstrument":
            renderer = importlib.import_module("pyinstrument.renderers").JSONRenderer()
            publish(folder / "python_stats.json", self._profiler.output(renderer).encode())
            publish(folder / "python_stats.html", self._profiler.output_html().encode())
        else:
            publish(folder / "python_stats", marshal.dumps(self._profiler.stats))

    def _give_way_to(self, owner: Any, name: str, when: Callable[..., bool] = lambda *_: True) -> None:
        original = getattr(owner, name)

        @functools.wraps(original)
        def wrapper(*arguments: Any, **keywords: Any) -> Any:
            if when(*arguments) and (self._is_global or threading.get_ident() == self._thread):
                with contextlib.suppress(Exception):  # `stop` tells that the profile is lost
                    self._halt()
            return original(*arguments, **keywords)

        def undo() -> None:
            if getattr(owner, name) is wrapper:
                setattr(owner, name, original)

        setattr(owner, name, wrapper)
        self._undo.append(undo)

    def _halt(self) -> bool:
        """Returns whether it ran until now."""
        was_running, self._is_running = self._is_running, False
        while self._undo:
            self._undo.pop()()
        # Whoever has replaced ours through sys.setprofile would be stopped in its place.
        if not was_running or not (self._is_global or sys.getprofile() is self._receiver):
            return False
        if self._name == "pyinstrument":
            self._profiler.stop()
        else:
            self._profiler.disable()
        return True

    def _end(self, phase: str) -> str:
        return f"{self._step}-{phase}-{round(time.time() * 1e6)}"
