"""Writes finished steps as an smdebug trial. It knows no schedule and no framework."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace

from . import _wire
from ._collection import Collection
from ._config import Config
from ._files import publish, publish_with
from ._schedule import Mode, Steps
from ._spool import BlockPool, Spool
from ._tensor import Layout, Tensor

_END_MARKER = "training_job_end.ts"


@dataclass
class Step:
    """All that one step saves, as plain values that no longer depend on the model."""

    number: int
    mode: Mode
    mode_step: int
    train_step: int
    wall_time: float
    names: set[str] = field(default_factory=set)  # as the model calls them, before any reduction
    tensors: dict[str, Tensor] = field(default_factory=dict)
    shapes: dict[str, tuple[int, ...]] = field(default_factory=dict)
    # Tensors that may be large are copied once, into their finished records. They come first in the file.
    spool: Spool = field(default_factory=lambda: Spool(BlockPool()))
    spooled: dict[str, tuple[int, int]] = field(default_factory=dict)  # the start and length of each record
    spooled_size: int = 0

    @property
    def steps(self) -> Steps:
        return Steps(self.number, self.mode, self.mode_step, self.train_step)

    def copy(self) -> Step:
        return replace(self, names=set(self.names), tensors=dict(self.tensors), spooled=dict(self.spooled))

    def frame(self, name: str, layout: Layout) -> tuple[bytes, bytes]:
        return _wire.tensor_frame(name, layout, self.steps, self.wall_time)

    def spool_tensor(self, name: str, layout: Layout, fill: Callable[[int, memoryview], object]) -> None:
        """`fill` copies the elements' bytes from an offset on. A name that comes again is replaced."""
        head, foot = self.frame(name, layout)
        length = len(head) + layout.size + len(foot)
        start, earlier_length = self.spooled.get(name, (0, 0))
        if earlier_length != length:
            start = self.spooled_size
        for offset, piece in self.spool.room(start + len(head), layout.size):
            fill(offset, piece)
        self.spool.put(start, head)
        self.spool.put(start + length - len(foot), foot)
        self.spooled_size = max(self.spooled_size, start + length)
        self.spooled[name] = start, length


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
        "save_histogram": collection.saves_histogram,
    }


class TrialWriter:
    def __init__(self, config: Config, rank: int = 0, workers: int = 1, *, resumes: bool = False) -> None:
        """`workers` write to it. Only a training that `resumes` may go on in a trial that exists."""
        self.folder = config.local_path
        self._collections = config.collections
        self._rank = rank
        self._workers = workers
        self._names: set[str] = set()
        self._collections_file = self.folder / f"collections/000000000/worker_{rank}_collections.json"
        self._collections_file.parent.mkdir(parents=True, exist_ok=True)
        try:
            # This is the claim on the trial: of two writers, only one succeeds.
            with self._collections_file.open("xb") as file:
                file.write(self._describe_all(self._names))
        except FileExistsError:
            if not resumes:
                raise FileExistsError(f"{self.folder} already holds a trial") from None
            (self.folder / _END_MARKER).unlink(missing_ok=True)

    def write(self, step: Step, *, has_time: bool = False) -> None:
        if not step.names <= self._names:
            publish(self._collections_file, self._describe_all(self._names | step.names))
            self._names |= step.names
        stem = f"{step.number:012}_worker_{self._rank}"
        event_file = f"events/{step.number:012}/{stem}.tfevents"
        records: list[bytes] = []
        located, offset = dict(step.spooled), step.spooled_size
        for name, tensor in step.tensors.items():
            head, foot = step.frame(name, tensor.layout)
            records.append(head + tensor.content + foot)
            located[name] = offset, len(records[-1])
            offset += len(records[-1])
        if located:
            publish_with(
                self.folder / event_file,
                lambda path: step.spool.write(path, step.spooled_size, records, has_time=has_time),
            )

        # The index comes last, so that it never points at a file that is not there.
        index = {
            "meta": {
                "mode": step.mode.name,
                "mode_step": step.mode_step,
                "train_step": step.train_step,
                "event_file_name": event_file,
            },
            "tensor_payload": [
                {"tensorname": name, "start_idx": start, "length": length}
                for name, (start, length) in located.items()
            ],
            "shape_payload": [
                {"tensorname": name, "originalname": name, "shape": shape}
                for name, shape in step.shapes.items()
            ],
        }
        publish(self.folder / f"index/{step.number // 1000:09}/{stem}.json", json.dumps(index).encode())

    def close(self) -> None:
        if self._rank == 0:
            (self.folder / _END_MARKER).touch()

    def _describe_all(self, names: set[str]) -> bytes:
        described = {collection.name: _describe(collection, names) for collection in self._collections}
        return json.dumps({"collections": described, "_meta": {"num_workers": self._workers}}).encode()
