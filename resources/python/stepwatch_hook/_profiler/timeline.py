"""Spans in smdebug's rotating Chrome traces."""

from __future__ import annotations

import io
import json
import os
import socket
import time
from collections import deque
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from .config import ProfilerConfig

_MOST_WAITING = 100_000


class Span(NamedTuple):
    lane: str
    name: str
    start: float  # Unix seconds
    end: float
    arguments: Mapping[str, object]


def node_name() -> str:
    # Underscores part the fields of a file's name.
    return f"{os.getpid()}-{socket.gethostname()}".replace("_", "-")


def hour_of(seconds: float) -> str:
    return time.strftime("%Y%m%d%H", time.gmtime(seconds))


def _microseconds(seconds: float) -> int:
    return round(seconds * 1e6)


class _OpenTrace:
    """Until it is closed each event ends with a comma, and a reader takes it as far as it goes."""

    def __init__(self, config: ProfilerConfig, kind: str, start: float) -> None:
        self.config = config
        self._name = f"{node_name()}_{kind}.json"
        self._path = config.folder / "framework" / f"{self._name}.tmp"
        self._start = self._end = start
        self._lanes: dict[str, int] = {}
        self._size = 0
        origin = {"start_time_since_epoch_in_micros": _microseconds(start)}
        self._text = "[\n"
        self._add({"name": "process_name", "ph": "M", "pid": 0, "args": origin})
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._file = io.FileIO(self._path, "w")

    def is_over(self, now: float) -> bool:
        is_full = self._size + len(self._text) >= self.config.rotate_bytes
        return is_full or now - self._start >= self.config.rotate_seconds

    def add(self, span: Span) -> None:
        if span.lane not in self._lanes:
            lane = self._lanes[span.lane] = len(self._lanes) + 1
            self._add({"name": "process_name", "ph": "M", "pid": lane, "args": {"name": span.lane}})
        start = _microseconds(span.start)
        times = {"ts": start - _microseconds(self._start), "dur": _microseconds(span.end) - start}
        self._add(
            {"name": span.name, "ph": "X", "pid": self._lanes[span.lane], **times, "args": span.arguments}
        )
        self._end = max(self._end, span.end)

    def flush(self) -> None:
        """What finds no room is kept for the next time."""
        if self._text and os.pwrite(self._file.fileno(), self._text.encode(), self._size) < len(self._text):
            self._file.truncate(self._size)
            raise OSError("there is no room for the timeline")
        self._size += len(self._text)
        self._text = ""

    def close(self) -> None:
        with self._file:
            self.flush()
            os.pwrite(self._file.fileno(), b"\n]", self._size - 2)
        folder = self._path.parent / "pevents" / hour_of(self._end)
        folder.mkdir(parents=True, exist_ok=True)
        end = _microseconds(self._end)
        while (final := folder / f"{end}_{self._name}").exists():
            end += 1
        self._path.replace(final)

    def _add(self, event: Mapping[str, object]) -> None:
        self._text += json.dumps(event) + ",\n"


class Timeline:
    """Any thread may add. Only the writer's may flush."""

    def __init__(self, kind: str) -> None:
        self._kind = kind
        self._waiting: deque[tuple[ProfilerConfig, Span] | None] = deque(maxlen=_MOST_WAITING)
        self._trace: _OpenTrace | None = None
        self._failures = 0
        self._config: ProfilerConfig | None = None

    def add(self, config: ProfilerConfig, span: Span) -> None:
        self._waiting.append((config, span))

    def end_file(self) -> None:
        self._waiting.append(None)

    def flush(self) -> None:
        try:
            while self._waiting:
                self._take(self._waiting.popleft())
            if self._trace is not None:
                self._close() if self._trace.is_over(time.time()) else self._trace.flush()
        except OSError:
            self._failures += 1
            raise

    def _take(self, item: tuple[ProfilerConfig, Span] | None) -> None:
        if item is None:
            self._close()
            return
        config, span = item
        if config is not self._config:
            self._config, self._failures = config, 0
            self._close()
        if self._trace is not None and self._trace.is_over(span.start):
            self._close()
        if self._failures <= config.most_failures:
            self._trace = self._trace or _OpenTrace(config, self._kind, span.start)
            self._trace.add(span)

    def _close(self) -> None:
        trace, self._trace = self._trace, None
        if trace is not None:
            trace.close()


def framework_folder(config: ProfilerConfig) -> Path:
    return config.folder / "framework" / "pytorch"
