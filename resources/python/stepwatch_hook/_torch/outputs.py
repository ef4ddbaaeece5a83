"""Where a session's scalars, steps and findings go. The caller's thread only hands them over."""

from __future__ import annotations

import functools
import os
import re
import time
from collections import deque
from collections.abc import Mapping
from pathlib import Path

from .. import _wire
from .._config import Config, local_path_in
from .._faults import Faults
from .._first_nan import Finding
from .._scalars import ScalarFile
from .._schedule import Mode
from .._trial import TrialWriter
from .._writer import Writer
from .capture import Saved
from .tensors import histogram_of

_MOST_WAITING_POINTS = 100_000


class ScalarLog:
    def __init__(self, folder: Path, writer: Writer) -> None:
        self._file = ScalarFile(folder)
        self._waiting: deque[tuple[Mapping[str, float], int, float]] = deque(maxlen=_MOST_WAITING_POINTS)
        self._writer = writer
        self._action = f"write to {folder}"
        writer.repeat(self._action, self._flush, self._file.close)

    def add(self, values: Mapping[str, float], step: int) -> None:
        self._waiting.append((values, step, time.time()))

    def add_hyperparameters(self, values: Mapping[str, _wire.Hyperparameter]) -> None:
        record = _wire.hyperparameters_record(values, time.time())
        self._writer.submit(self._action, functools.partial(self._file.append, record))

    def _flush(self) -> None:
        records = [_wire.scalars_record(*self._waiting.popleft()) for _ in range(len(self._waiting))]
        if records:
            self._file.append(b"".join(records))


class TensorLog:
    """The trial, its compact histograms, and its export for TensorBoard."""

    def __init__(self, config: Config, trial: TrialWriter, rank: int, writer: Writer, faults: Faults) -> None:
        self._trial = trial
        self._rank = rank
        self._writer = writer
        self._faults = faults
        self._action = f"write to {trial.folder}"
        self._export_folder = config.tensorboard_dir
        if os.environ.get("TRAINING_JOB_NAME"):  # as smdebug does on SageMaker
            self._export_folder = local_path_in("TENSORBOARD_CONFIG_FILE_PATH")
        self._exports: dict[Mode, ScalarFile] = {}
        # smdebug's reader takes only tensors, and passes over a file of this name.
        self._histograms = ScalarFile(trial.folder, f".histograms.worker_{rank}")

    @property
    def exports(self) -> bool:
        return self._export_folder is not None

    def add(self, saved: Saved) -> None:
        self._writer.submit(self._action, functools.partial(self._write, saved), saved.size)

    def add_finding(self, finding: Finding) -> None:
        self._writer.submit(self._action, functools.partial(finding.write, self._trial.folder, self._rank))

    def close(self) -> None:
        self._writer.submit(self._action, self._close)

    def _write(self, saved: Saved) -> None:
        saved.add_reductions()
        if not saved.step.names:
            return
        self._trial.write(saved.step, has_time=self._writer.has_time)
        step, metadata = saved.step, _wire.trial_metadata(saved.step.steps)
        if records := b"".join(
            _wire.histogram_record(name, histogram, step.number, step.wall_time, metadata)
            for name, histogram in saved.compact_histograms()
        ):
            self._histograms.append(records)
        if self._export_folder is not None:
            with self._faults.contained(f"write to {self._export_folder}"):
                self._export(saved, self._export_folder)

    def _export(self, saved: Saved, folder: Path) -> None:
        step, metadata = saved.step, _wire.export_metadata(saved.step.steps)
        records = [
            _wire.scalars_record({_clean(name): loss.item()}, step.number, step.wall_time, metadata)
            for name, loss in saved.losses.items()
        ]
        for tag, values in saved.histograms.items():
            if histogram := histogram_of(values):
                records.append(
                    _wire.histogram_record(_clean(tag), histogram, step.number, step.wall_time, metadata)
                )
        if step.mode not in self._exports:
            name = f"{step.mode.name}_worker_{self._rank}" if self._rank else step.mode.name
            self._exports[step.mode] = ScalarFile(folder / name)
        if records:
            self._exports[step.mode].append(b"".join(records))

    def _close(self) -> None:
        for file in (*self._exports.values(), self._histograms):
            file.close()
        self._trial.close()


def _clean(tag: str) -> str:
    return re.sub(r"[^-/\w.]", "_", tag).lstrip("/")
