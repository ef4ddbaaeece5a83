"""Gathers what one step saves."""

from __future__ import annotations

import functools
import struct
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

import torch

from .._collection import Collection, Contents
from .._faults import Faults
from .._reductions import Reduction
from .._tensor import Tensor, float32_tensor
from .._trial import Step
from . import tensors

_DT_DOUBLE = 2


class Choice(NamedTuple):
    """What becomes of one tensor."""

    contents: Contents
    reductions: list[Reduction]
    is_loss: bool
    histogram_tag: str


class Selection:
    """The collections that are due together, with their answer for each name."""

    def __init__(self, collections: Iterable[Collection], exports: bool) -> None:
        self._collections = tuple(collections)
        self._exports = exports
        self.asks_for_layers = any(
            each.name not in ("weights", "biases", "gradients", "losses") and each.patterns
            for each in self._collections
        )
        self.choice = functools.lru_cache(maxsize=1 << 17)(self._choose)

    def _choose(self, name: str) -> Choice | None:
        matching = [each for each in self._collections if each.matches(name)]
        if not matching:
            return None
        contents = functools.reduce(Contents.__or__, (each.contents for each in matching))
        charted = [each.name for each in matching if each.saves_histogram and each.name != "losses"]
        # Of several, the one that says most about it.
        charted.sort(key=lambda collection: collection in ("all", "default"))
        tag = f"{charted[0]}/{name}" if charted and self._exports else ""
        return Choice(
            contents, sorted(contents.reductions), any(each.name == "losses" for each in matching), tag
        )


@dataclass
class Saved:
    """A step that no longer depends on the model, with what TensorBoard is to get of it."""

    step: Step
    losses: dict[str, torch.Tensor] = field(default_factory=dict)
    histograms: dict[str, torch.Tensor] = field(default_factory=dict)

    @property
    def size(self) -> int:
        copies = sum(each.numel() * each.element_size() for each in self.histograms.values())
        return self.step.spool.held_bytes + copies


class Capture:
    def __init__(self, step: Step, selection: Selection, faults: Faults) -> None:
        self.step = step
        self.selection = selection
        self.has_loss = False
        self.backward_passes = 0
        # The names of the gradients that it holds, and of those that an optimiser has used since.
        self.gradients: set[str] = set()
        self.applied: set[str] = set()
        self.models_with_gradients: set[str] = set()
        self._faults = faults
        self._saved = Saved(step)
        self._reductions: dict[str, torch.Tensor] = {}

    def add(self, name: str, tensor: torch.Tensor, scale: float = 1.0) -> None:
        choice = self.selection.choice(name)
        if choice is None:
            return
        try:
            if tensor.numel() > 0:  # smdebug's reader raises on an empty one
                values = tensors.plain(tensor)
                self._add(name, values if scale == 1 else tensors.real(values) / scale, choice)
        except Exception as error:
            self._faults.note(f"cannot save {name}: {error}. Training goes on.", key=f"save: {error}")

    def finish(self) -> Saved:
        numbers = tensors.fetched(list(self._reductions.values()))
        for (name, scalar), number in zip(self._reductions.items(), numbers):
            self.step.tensors[name] = (
                Tensor(_DT_DOUBLE, (), struct.pack("<d", number))
                if scalar.dtype == torch.float64
                else float32_tensor((), [number])
            )
        return self._saved

    def _add(self, name: str, values: torch.Tensor, choice: Choice) -> None:
        name.encode()  # A name that cannot be stored must fail here, not take its whole step with it.
        self.step.names.add(name)
        self.has_loss |= choice.is_loss
        if choice.contents.shape:
            self.step.shapes[name] = tuple(values.shape)
        if choice.reductions:
            for reduction, scalar in tensors.reduced(values, choice.reductions):
                self._reductions[reduction.saved_name(name)] = scalar
        if choice.contents.raw:
            tensors.spool(self.step, name, values)
        has_histogram = bool(choice.histogram_tag) and values.dtype != torch.bool
        is_charted_loss = choice.is_loss and values.numel() == 1 and (choice.contents.raw or has_histogram)
        if has_histogram or is_charted_loss:
            copy = tensors.snapshot(values)
            if has_histogram:
                self._saved.histograms[choice.histogram_tag] = copy
            if is_charted_loss:
                self._saved.losses[name] = copy
