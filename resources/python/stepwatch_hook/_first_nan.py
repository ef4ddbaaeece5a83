"""The first step that is not finite, and the file that tells of it."""

from __future__ import annotations

import json
import math
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ._files import publish
from ._reductions import Reduction
from ._trial import Step

STATISTICS = tuple(Reduction(operation, False) for operation in ("min", "max", "mean", "l2"))


class Row(NamedTuple):
    name: str
    statistics: list[float]  # as STATISTICS

    def is_finite(self) -> bool:
        return math.isfinite(self.statistics[0]) and math.isfinite(self.statistics[1])


@dataclass
class Finding:
    step: Step
    rows: list[Row]  # parameters, then the forward pass, then the gradients from the last layer back

    def culprit(self) -> str:
        """An infinite input is likely a mask."""
        bad = [row for row in self.rows if not row.is_finite()]
        suspects = [row for row in bad if "_input_" not in row.name or math.isnan(row.statistics[0])]
        return (suspects or bad)[0].name

    def write(self, trial: Path, rank: int) -> None:
        labels = [reduction.label for reduction in STATISTICS]
        layers = [
            {"name": row.name, "finite": row.is_finite(), **dict(zip(labels, map(_spelt, row.statistics)))}
            for row in self.rows
        ]
        place = {
            "step": self.step.number,
            "mode": self.step.mode.name,
            "mode_step": self.step.mode_step,
            "train_step": self.step.train_step,
        }
        text = json.dumps({"version": 1, **place, "first": self.culprit(), "tensors": layers}, indent=1)
        publish(trial / f"first_nan_worker_{rank}.json", text.encode())


def _spelt(number: float) -> float | str:
    """JSON has no NaN."""
    return number if math.isfinite(number) else json.dumps(number)
