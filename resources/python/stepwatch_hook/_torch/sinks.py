"""Opens what the environment asks for. Each part that fails is reported, and the others go on."""

from __future__ import annotations

import os
import sys
import weakref
from collections.abc import Mapping
from pathlib import Path
from typing import Any, SupportsFloat

import torch

from .. import _wire
from .._checkpoints import Checkpoints, Progress
from .._config import Config, load_config, local_path_in
from .._faults import Faults
from .._schedule import Mode
from .._trial import TrialWriter
from .._writer import Writer
from .exchange import Exchange
from .models import Models
from .outputs import ScalarLog, TensorLog
from .profiling import Profiling
from .recording import Recording
from .step_times import StepTimes

_MOST_LEARNING_RATES = 8


def _place_among_workers() -> tuple[int, int]:
    if torch.distributed.is_available() and torch.distributed.is_initialized():
        return torch.distributed.get_rank(), torch.distributed.get_world_size()
    # A script may call its model before it joins the others.
    rank, size = os.environ.get("RANK", ""), os.environ.get("WORLD_SIZE", "")
    return (int(rank), int(size)) if rank.isdecimal() and size.isdecimal() else (0, 1)


def _smdebug_is_in_charge(config: Config | None, models: Models) -> bool:
    """Its hook obeys the same configs and so writes the same files. It dies if one of them is moved away."""
    if "smdebug.pytorch" not in sys.modules:
        return False
    if models.is_automatic:  # the script may yet make its hook
        return True
    hook = getattr(sys.modules.get("smdebug.core.singleton_utils"), "_ts_hook", None)
    folder = getattr(hook, "out_dir", None)
    return config is not None and folder is not None and Path(folder).resolve() == config.local_path.resolve()


class Sinks:
    def __init__(self, models: Models, faults: Faults) -> None:
        faults.reserve()
        self._faults = faults
        self._writer = Writer(faults)
        self._rank, self._workers = _place_among_workers()
        self._checkpoints: Checkpoints | None = None
        self._scalars: ScalarLog | None = None
        self._optimizers: list[weakref.ref[Any]] = []
        self._has_trial = False
        self.progress = Progress()
        self.recording: Recording | None = None
        self.profiling: Profiling | None = None

        config = None
        path = os.environ.get("SMDEBUG_CONFIG_FILE_PATH")
        saving = f"save any tensors with {path}"
        if path:
            with faults.contained(saving):
                config = load_config(path)
        if _smdebug_is_in_charge(config, models):
            faults.note(
                "leaves tensors and profiles to smdebug, which the script uses itself.",
                code="smdebug-in-charge",
            )
        else:
            self._follow_checkpoints()
            if config is not None:
                with faults.contained(saving):
                    self._open_recording(config, models)
            if path := os.environ.get("SMPROFILER_CONFIG_PATH"):
                self.profiling = Profiling(path, self._writer, faults)
        self._open_scalars(config)

    def log_scalars(self, values: Mapping[str, float], step: int) -> None:
        if self._scalars is not None:
            self._scalars.add(values, step)

    def log_own_scalar(self, tag: str, value: SupportsFloat, step: int) -> None:
        _wire.scalars_record({tag: value}, step, 0)  # so that a bad one fails here, and costs only itself
        self.log_scalars({tag: float(value)}, step)

    def count_optimizer_step(self, optimizer: Any, step: int) -> None:
        """With several optimisers, each has its learning rates, and the count is of all."""
        self.progress.optimizer_steps += 1
        live = [each for reference in self._optimizers if (each := reference()) is not None]
        if not any(each is optimizer for each in live):
            live.append(optimizer)
            self._optimizers = [weakref.ref(each) for each in live]
        place = next(place for place, each in enumerate(live) if each is optimizer)
        tag = f"optimizer/learning_rate_{place + 1}" if place else "optimizer/learning_rate"
        values = {"optimizer/steps": float(self.progress.optimizer_steps)}
        for index, group in enumerate(optimizer.param_groups[:_MOST_LEARNING_RATES]):
            # One that lies on a GPU would make every step wait.
            if (rate := group.get("lr")) is not None and getattr(rate, "is_cpu", True):
                values[f"{tag}/group_{index}" if index else tag] = float(rate)
        self.log_scalars(values, step)

    def end_step(self, times: StepTimes) -> None:
        if self.profiling is not None:
            self.profiling.end(times)
        if times.mode in (Mode.TRAIN, Mode.GLOBAL):
            values = {"time/step_seconds": times.end - times.start}
            if times.loader_spans:
                values["time/data_wait_seconds"] = times.data_seconds()
            self.log_scalars(values, times.number)
        if self.recording is not None:
            try:
                self.recording.end()
            except Exception as error:
                self._faults.report("save a step", error)

    def note_checkpoints(self, *, is_last: bool = False) -> None:
        if self._checkpoints is not None:
            with self._faults.contained(f"write {self._checkpoints.path}"):
                self._checkpoints.update(self.progress, is_last=is_last)

    def close(self) -> None:
        self.note_checkpoints(is_last=True)
        for part in (self.recording, self.profiling, self._writer):
            if part is not None:
                with self._faults.contained("finish writing"):
                    part.close()

    def _follow_checkpoints(self) -> None:
        with self._faults.contained("follow the checkpoints"):
            if folder := local_path_in("CHECKPOINT_CONFIG_FILE_PATH"):
                checkpoints = Checkpoints(folder)
                self.progress = checkpoints.resumed()
                self._checkpoints = checkpoints if self._rank == 0 else None

    def _open_recording(self, config: Config, models: Models) -> None:
        log = None
        if self._rank == 0 or config.saves_all_workers:
            workers = self._workers if config.saves_all_workers else 1
            trial = TrialWriter(config, self._rank, workers, resumes=self.progress.steps > 0)
            log = TensorLog(config, trial, self._rank, self._writer, self._faults)
            self._has_trial = True
        exchange = Exchange(self._rank, self._writer, self._faults, all_ranks_save=config.saves_all_workers)
        self.recording = Recording(config, models, log, exchange, self._faults)

    def _open_scalars(self, config: Config | None) -> None:
        run_dir = os.environ.get("STEPWATCH_RUN_DIR")
        base = (
            Path(run_dir).absolute() if run_dir else config.local_path if config and self._has_trial else None
        )
        if base is not None and (self._rank == 0 or self._has_trial):
            self._scalars = ScalarLog(
                base / "scalars" / (f"worker_{self._rank}" if self._rank else ""), self._writer
            )
