"""Writes finished steps as an smdebug trial. It knows no schedule and no framework."""

from __future__ import annotations

import contextlib
import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from pathlib import Path

from . import _wire
from ._collection import Collection
from ._config import Config
from ._schedule import Mode
from ._tensor import Tensor

_WORKER = "worker_0"
_END_MARKER = "training_job_end.ts"


@dataclass
class Step:
    """All that one step saves, as plain values that no longer depend on the model."""

    number: int
    mode: Mode
    mode_step: int
    wall_time: float
    names: set[str] = field(default_factory=set)  # as the model calls them, before any reduction
    tensors: dict[str, Tensor] = field(default_factory=dict)
    shapes: dict[str, tuple[int, ...]] = field(default_factory=dict)


def _publish(path: Path, chunks: Iterable[bytes]) -> None:
    """Readers take a file with its final name to be complete."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(path.name + ".tmp")
    try:
        with temporary.open("wb") as file:
            file.writelines(chunks)
        temporary.replace(path)
    except OSError:
        with contextlib.suppress(OSError):
            temporary.unlink()
        raise


def _describe(collection: Collection, names: set[str]) -> dict[str, object]:
    contents = collection.contents
    return {
        "name": collection.name,
        "include_regex": [pattern.pattern for pattern in collection.patterns],
        "tensor_names": sorted(filter(collection.matches, names)),
        "reduction_config": {
            "save_raw_tensor": contents.raw,
            "reductions": ",".join(sorted(reduction.config_name for reduction in contents.reductions)),
            "save_shape": contents.shape,
        },
        "save_config": {
            mode.name: {**asdict(schedule), "save_steps": sorted(schedule.save_steps)}
            for mode, schedule in collection.schedules.items()
        },
        "save_histogram": False,
    }


class TrialWriter:
    def __init__(self, config: Config) -> None:
        self.folder = config.local_path
        self._collections = config.collections
        self._names: set[str] = set()
        # Making this folder is the claim on the trial: of two writers, only one succeeds.
        self._collections_folder = self.folder / "collections" / "000000000"
        try:
            self._collections_folder.mkdir(parents=True)
        except FileExistsError:
            raise FileExistsError(f"{self.folder} already holds a trial") from None
        self._write_collections(self._names)

    def write(self, step: Step) -> None:
        if not step.names <= self._names:
            self._write_collections(self._names | step.names)
        stem = f"{step.number:012}_{_WORKER}"
        event_file = f"events/{step.number:012}/{stem}.tfevents"
        records, located, offset = [], [], 0
        for name, tensor in step.tensors.items():
            record = _wire.tensor_record(name, tensor, step.number, step.mode, step.mode_step, step.wall_time)
            records.append(record)
            located.append({"tensorname": name, "start_idx": offset, "length": len(record)})
            offset += len(record)
        if records:
            _publish(self.folder / event_file, records)

        # The index comes last, so that it never points at a file that is not there.
        index = {
            "meta": {"mode": step.mode.name, "mode_step": step.mode_step, "event_file_name": event_file},
            "tensor_payload": located,
            "shape_payload": [
                {"tensorname": name, "originalname": name, "shape": shape}
                for name, shape in step.shapes.items()
            ],
        }
        _publish(self.folder / f"index/{step.number // 1000:09}/{stem}.json", [json.dumps(index).encode()])

    def close(self) -> None:
        (self.folder / _END_MARKER).touch()

    def _write_collections(self, names: set[str]) -> None:
        document = {
            "collections": {
                collection.name: _describe(collection, names) for collection in self._collections
            },
            "_meta": {"num_workers": 1},
        }
        _publish(self._collections_folder / f"{_WORKER}_collections.json", [json.dumps(document).encode()])
        self._names = names
