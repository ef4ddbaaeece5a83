"""Reads smdebug's profiler config, again whenever it changes."""

from __future__ import annotations

import ast
import enum
import json
import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .._faults import Faults

_TIMERS = ("total_time", "cpu_time", "off_cpu_time", "default")
_LONGEST_LITERAL = 10_000


class Category(enum.Enum):
    DETAILED = "DetailedProfilingConfig"
    DATALOADER = "DataloaderProfilingConfig"
    PYTHON = "PythonProfilingConfig"
    COLLECTIVES = "SMDataParallelProfilingConfig"


@dataclass
class Window:
    """The steps that one category profiles. A start that is not given is the first step that asks."""

    options: dict[str, Any]
    is_by_steps: bool
    start: float | None
    length: float | None
    _only_step: int | None = field(default=None, compare=False)
    _start_taken: float | None = field(default=None, compare=False)

    def includes(self, step: int, now: float) -> bool:
        position = step if self.is_by_steps else now
        if self._start_taken is None:
            self._start_taken = position if self.start is None else self.start
        if position < self._start_taken:
            return False
        if self.is_by_steps or self.length:
            return position < self._start_taken + (1 if self.length is None else self.length)
        if self._only_step is None:
            self._only_step = step
        return step == self._only_step


@dataclass
class ProfilerConfig:
    folder: Path
    rotate_bytes: float = 10485760
    rotate_seconds: float = 60
    most_failures: int = 50
    only_in_windows: bool = False
    windows: dict[Category, Window] = field(default_factory=dict)


def parse_profiler_config(text: str, usual_folder: Path, faults: Faults) -> ProfilerConfig | None:
    """None if profiling is off. A mistake in a category or a limit is reported, and costs only that."""
    document = json.loads(text.lower())
    if not isinstance(document, dict) or document.get("disableprofiler"):
        return None
    parameters = document.get("profilingparameters")
    if not isinstance(parameters, dict) or not parameters:
        return None
    if isinstance(own := document.get("stepwatchparameters"), dict):
        parameters = {**parameters, **own}
    config = ProfilerConfig(Path(parameters.get("localpath", usual_folder)).absolute())
    config.only_in_windows = document.get("onlyinwindows") is True
    with faults.contained("read the profiler's limits"):
        config.rotate_bytes = float(parameters.get("rotatemaxfilesizeinbytes", config.rotate_bytes))
        config.rotate_seconds = float(
            parameters.get("rotatefilecloseintervalinseconds", config.rotate_seconds)
        )
        config.most_failures = int(parameters.get("fileopenfailthreshold", config.most_failures))
    for category in Category:
        with faults.contained(f"read {category.value}"):
            if window := _window(category, parameters.get(category.value.lower(), "{}")):
                config.windows[category] = window
    return config


def _window(category: Category, text: object) -> Window | None:
    try:
        if not isinstance(text, str) or len(text) > _LONGEST_LITERAL:
            raise ValueError
        given = ast.literal_eval(text.strip())
    except (ValueError, SyntaxError):
        raise ValueError("it is not a string that holds a plain literal") from None
    if not isinstance(given, dict):
        return None
    steps = [int(given[key]) if key in given else None for key in ("startstep", "numsteps")]
    times = [
        float(given[key]) if key in given else None
        for key in ("starttimeinsecsinceepoch", "durationinseconds")
    ]
    if any(steps) and any(times):
        raise ValueError("it has both steps and a time")
    options = _options(category, given)
    if any(steps):
        return Window(options, True, steps[0], steps[1])
    return Window(options, False, times[0], times[1]) if any(times) else None


def _options(category: Category, given: dict[str, Any]) -> dict[str, Any]:
    if category is Category.DATALOADER:
        return {"pattern": re.compile(given.get("metricsregex", ".*"))}
    if category is not Category.PYTHON:
        return {}
    name, timer = given.get("profilername", "cprofile"), given.get("cprofiletimer", "total_time")
    if name not in ("cprofile", "pyinstrument"):
        raise ValueError(f"there is no profiler called {name!r}")
    if name == "cprofile" and timer not in _TIMERS:
        raise ValueError(f"there is no timer called {timer!r}")
    return {"name": name, "timer": timer}


class ConfigWatcher:
    def __init__(self, path: str, faults: Faults) -> None:
        self._path = os.path.abspath(path)
        self._faults = faults
        self._stamp: tuple[int, ...] = ()
        self._config: ProfilerConfig | None = None
        is_launched = bool(os.environ.get("STEPWATCH_RUN_DIR"))
        self._usual_folder = (
            Path(self._path).with_name("profiler") if is_launched else Path("/opt/ml/output/profiler")
        )

    def current(self) -> ProfilerConfig | None:
        """No file means off. While it is broken, as halfway through a save, the last one holds."""
        try:
            status = os.stat(self._path)
        except FileNotFoundError:
            self._stamp, self._config = (), None
            return None
        stamp = (status.st_ino, status.st_size, status.st_mtime_ns)
        if stamp != self._stamp:
            self._stamp = stamp
            with self._faults.contained(f"read {self._path}"):
                self._take(Path(self._path).read_text(encoding="utf-8-sig"))
        return self._config

    def _take(self, text: str) -> None:
        config = parse_profiler_config(text, self._usual_folder, self._faults)
        if config is not None and self._config is not None and config != self._config:
            # A change to one category must not start the others again. Saving the same again does.
            for category, window in self._config.windows.items():
                if config.windows.get(category) == window:
                    config.windows[category] = window
        self._config = config
