"""The ordinary TensorBoard event file that takes scalars and histograms."""

from __future__ import annotations

import io
import itertools
import os
import socket
import time
from pathlib import Path

from . import _wire

_file_numbers = itertools.count()


class ScalarFile:
    """Created with the first record. Unbuffered, so a watcher sees each at once and a kill loses none."""

    def __init__(self, folder: Path, suffix: str = "") -> None:
        self.folder = folder
        self._suffix = suffix
        self._file: io.FileIO | None = None
        self._size = 0

    def append(self, record: bytes) -> None:
        if self._file is None:
            self.folder.mkdir(parents=True, exist_ok=True)
            writer = f"{socket.gethostname()}.{os.getpid()}.{next(_file_numbers)}{self._suffix}"
            self._file = io.FileIO(self.folder / f"events.out.tfevents.{int(time.time())}.{writer}", "a")
        if self._size == 0:
            record = _wire.version_record(time.time()) + record
        if self._file.write(record) != len(record):
            # TensorBoard stops at a torn record, which would hide all that follows once there is room again.
            self._file.truncate(self._size)
            raise OSError("there is no room for a whole record")
        self._size += len(record)

    def close(self) -> None:
        if self._file is not None:
            self._file.close()
