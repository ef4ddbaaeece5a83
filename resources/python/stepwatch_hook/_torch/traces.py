"""A stretch of torch.profiler, which gives the detailed trace and the spans of collective communication."""

from __future__ import annotations

import json
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import torch

from .._files import publish_with
from .._profiler.config import ProfilerConfig
from .._profiler.timeline import Span, framework_folder, hour_of, node_name

_COLLECTIVE_PREFIXES = ("gloo:", "nccl", "mpi:", "ucc:", "xccl:", "c10d::")


class OwnProfiler(torch.profiler.profile):  # type: ignore[misc]
    """Tells ours from the script's."""


class Trace:
    """Runs from its making."""

    def __init__(
        self, config: ProfilerConfig, step: int, *, is_detailed: bool, has_collectives: bool
    ) -> None:
        self.config = config
        self.first_step = step
        self.is_detailed = is_detailed
        self.has_collectives = has_collectives
        activities = [torch.profiler.ProfilerActivity.CPU]
        if torch.cuda.is_initialized():
            activities.append(torch.profiler.ProfilerActivity.CUDA)
        self._start = time.time()
        self._profiler = OwnProfiler(activities=activities)
        self._profiler.start()

    def stop(self) -> Iterator[Span]:
        """Exports at once, before another trace replaces it. Returns the collectives, parsed lazily."""
        self._profiler.stop()
        if self.is_detailed:
            folder = framework_folder(self.config) / "detailed_profiling" / hour_of(self._start)
            path = folder / f"{self.first_step:09}" / f"{node_name()}.pt.trace.json"
            publish_with(path, lambda temporary: self._profiler.export_chrome_trace(str(temporary)))
            return _collectives_in(path.read_bytes() if self.has_collectives else b"{}")
        with tempfile.TemporaryDirectory() as scratch:
            self._profiler.export_chrome_trace(f"{scratch}/trace.json")
            return _collectives_in(Path(scratch, "trace.json").read_bytes())


def _collectives_in(text: bytes) -> Iterator[Span]:
    trace = json.loads(text, strict=False)
    origin = trace.get("baseTimeNanoseconds", 0) / 1e9
    for event in trace.get("traceEvents", []):
        if event.get("ph") == "X" and event["name"].startswith(_COLLECTIVE_PREFIXES):
            start = origin + event["ts"] / 1e6
            lane = (
                "Collective calls" if event["name"].startswith("c10d::") else f"Collectives on {event['tid']}"
            )
            yield Span(lane, event["name"], start, start + event["dur"] / 1e6, {})
