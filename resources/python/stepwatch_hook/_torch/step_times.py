"""When the phases of a step began and ended, by the host's clock."""

from __future__ import annotations

from dataclasses import dataclass, field

from .._profiler.timeline import Span
from .._schedule import Steps


@dataclass
class StepTimes:
    """A step begins where the one before ended, so it holds its own wait for data."""

    steps: Steps
    start: float
    end: float
    loader_spans: list[Span]
    phases: list[tuple[str, float, float]] = field(default_factory=list)

    def add(self, phase: str, start: float, end: float) -> None:
        self.phases.append((phase, start, end))
        self.end = end

    def data_seconds(self) -> float:
        return sum(span.end - span.start for span in self.loader_spans)

    def spans(self) -> list[Span]:
        steps = self.steps
        arguments = {
            "train_step": steps.train_step,
            "step_num": str(steps.mode_step),
            "global_step": steps.number,
        }
        whole = (f"Step:ModeKeys.{steps.mode.name}", self.start, self.end)
        waits = [("Data", span.start, span.end) for span in self.loader_spans]
        return [Span(name, name, start, end, arguments) for name, start, end in (whole, *waits, *self.phases)]
