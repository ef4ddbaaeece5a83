"""The hook for any framework, to which the script offers its tensors."""

from __future__ import annotations

import atexit
import contextlib
import operator
import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import SupportsFloat

from . import _wire
from ._config import load_config
from ._faults import Faults
from ._recorder import Recorder
from ._scalars import ScalarFile
from ._schedule import Mode
from ._trial import TrialWriter


class Hook:
    """Logs one training, from one thread. No method raises: an error is reported once.

    Scalars go under STEPWATCH_RUN_DIR, and tensors where the file SMDEBUG_CONFIG_FILE_PATH says.
    Each half does nothing when its variable is unset.
    """

    def __init__(self) -> None:
        self._faults = Faults()
        self._pid = os.getpid()
        self._scalars: ScalarFile | None = None
        self._trial: TrialWriter | None = None
        self._recorder: Recorder | None = None

        if run_dir := os.environ.get("STEPWATCH_RUN_DIR"):
            with self._faults.contained(f"log scalars in {run_dir}"):
                self._scalars = ScalarFile(Path(run_dir).absolute() / "scalars")
        if config_path := os.environ.get("SMDEBUG_CONFIG_FILE_PATH"):
            with self._faults.contained(f"save any tensors with {config_path}"):
                config = load_config(config_path)
                self._trial = TrialWriter(config)
                self._recorder = Recorder(config.collections, catches_first_nan=config.catches_first_nan)
        atexit.register(self.close)

    @contextlib.contextmanager
    def step(self, mode: Mode = Mode.TRAIN) -> Iterator[None]:
        """Encloses one pass of the model. Its tensors are on disk when the block ends, however it ends."""
        begun = False
        if self._recorder is not None:
            with self._faults.contained("begin a step"):
                self._recorder.begin(mode)
                begun = True
        try:
            yield
        finally:
            if begun:
                self._end_step()

    def log_tensor(self, name: str, value: object) -> None:
        """Offers a tensor to the current step, which copies it as float32 if the config schedules it.

        `value` is a number, nested lists of numbers, anything with `tolist()`, or a function that returns
        one of these. The function is called only when the tensor is saved, or watched for the first NaN.
        """
        if self._recorder is None:
            return
        with self._faults.contained(f"save tensor {name!r}"):
            if (contents := self._recorder.wanted(name)) or self._recorder.is_watching:
                self._recorder.add(name, value() if callable(value) else value, contents)

    def log_scalar(self, tag: str, value: SupportsFloat, step: int) -> None:
        """Writes one point of a chart now, as float32, whatever the config says."""
        if self._scalars is None:
            return
        with self._faults.contained(f"log scalar {tag!r}"):
            record = _wire.scalars_record({tag: value}, operator.index(step), time.time())
            with self._faults.contained(f"write to {self._scalars.folder}"):
                self._scalars.append(record)

    def close(self) -> None:
        """Marks the trial as ended; later calls do nothing. The interpreter's exit calls it too."""
        if os.getpid() != self._pid:
            return  # A forked child that exits must not end its parent's trial.
        atexit.unregister(self.close)
        self._end_step()
        for output in (self._trial, self._scalars):
            if output is not None:
                with self._faults.contained(f"write to {output.folder}"):
                    output.close()
        self._scalars = self._trial = self._recorder = None

    def _end_step(self) -> None:
        if self._recorder is None or self._trial is None:
            return
        finding = self._recorder.catch_first_nan()
        if step := self._recorder.end():
            with self._faults.contained(f"write to {self._trial.folder}"):
                if finding is not None:
                    finding.write(self._trial.folder, 0)
                self._trial.write(step)
