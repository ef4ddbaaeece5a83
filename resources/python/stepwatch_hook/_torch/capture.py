"""Gathers what one step saves."""

from __future__ import annotations

import functools
import math
import struct
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import torch

from .._buckets import EXACT_FIGURES, histogram_from
from .._collection import Collection, Contents
from .._faults import Faults
from .._reductions import REDUCTIONS, Reduction
from .._summary import EXTREMES, Summary
from .._tensor import Histogram, Tensor, float32_tensor
from .._trial import Step
from . import tensors
from .exchange import Exchange, Measured
from .meter import Meter
from .parameters import Shard, whole

_DT_DOUBLE = 2
_IN_PLACE_OF_SHARDED = frozenset(
    REDUCTIONS[name] for name in ("min", "max", "mean", "std", "abs_mean", "abs_max", "l2_norm")
)


class Choice(NamedTuple):
    """What becomes of one tensor."""

    contents: Contents
    reductions: list[Reduction]
    is_loss: bool
    histogram_tag: str


class Selection:
    """The collections that are due together, with their answer for each name."""

    def __init__(
        self, collections: Iterable[Collection], exports: bool, saves_compact_histograms: bool
    ) -> None:
        self.saves_compact_histograms = saves_compact_histograms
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


class _Reduced(NamedTuple):
    reductions: list[Reduction]
    is_double: bool
    only_if_finite: bool


@dataclass
class Saved:
    """A step that no longer depends on the model, with what TensorBoard is to get of it."""

    step: Step
    losses: dict[str, torch.Tensor] = field(default_factory=dict)
    histograms: dict[str, torch.Tensor] = field(default_factory=dict)
    reduced: dict[str, _Reduced] = field(default_factory=dict)
    # These arrive on the writer's thread.
    summaries: dict[str, Summary] = field(default_factory=dict)

    @property
    def size(self) -> int:
        copies = sum(each.numel() * each.element_size() for each in self.histograms.values())
        return self.step.spool.held_bytes + copies

    def compact_histograms(self) -> Iterator[tuple[str, Histogram]]:
        for name, summary in self.summaries.items():
            has_overflowed = self.reduced[name].only_if_finite and not summary.is_finite()
            if not has_overflowed and (histogram := histogram_from(summary.buckets, summary.values)):
                yield name, histogram

    def add_reductions(self) -> None:
        for name, summary in self.summaries.items():
            if self.reduced[name].only_if_finite and not summary.is_finite():
                continue
            self.step.names.add(name)
            for reduction in self.reduced[name].reductions:
                number = summary.values[reduction.label]
                tensor = (
                    Tensor(_DT_DOUBLE, (), struct.pack("<d", number))
                    if self.reduced[name].is_double
                    else float32_tensor((), [number])
                )
                self.step.tensors.setdefault(reduction.saved_name(name), tensor)


class Capture:
    """On a rank that saves nothing, it takes only the shards of which another rank needs figures."""

    def __init__(self, step: Step, selection: Selection, exchange: Exchange, faults: Faults) -> None:
        self.step = step
        self.selection = selection
        self.has_loss = False
        self.backward_passes = 0
        # The names of the gradients that it holds, and of those that an optimiser has used since.
        self.gradients: set[str] = set()
        self.applied: set[str] = set()
        self.models_with_gradients: set[str] = set()
        # Sharded models whose gradients no pass has averaged yet.
        self.unsynced_models: set[str] = set()
        self._exchange = exchange
        self._faults = faults
        self._saved = Saved(step)
        self._meter = Meter()
        self._wholes: dict[str, Measured] = {}
        self._shards: dict[str, Measured] = {}

    def add(
        self, name: str, tensor: torch.Tensor, scale: float = 1.0, earlier: torch.Tensor | None = None
    ) -> None:
        self.add_shard(name, lambda: whole(tensor), scale, earlier)

    def add_shard(
        self,
        name: str,
        source: Callable[[], Shard | None],
        scale: float = 1.0,
        earlier: torch.Tensor | None = None,
    ) -> None:
        choice = self.selection.choice(name)
        if choice is None:
            return
        try:
            shard = source()
            # smdebug's reader raises on an empty one.
            if shard is not None and 0 not in shard.shape and self._exchange.is_wanted(shard.ranks):
                name.encode()  # A name that cannot be stored must fail here, not take its whole step with it.
                addend = None if earlier is None else tensors.plain(earlier)
                values = tensors.Values(tensors.plain(shard.local), scale, addend)
                (self._add_sharded if shard.ranks else self._add_whole)(name, shard, values, choice)
        except Exception as error:
            self._faults.note(f"cannot save {name}: {error}. Training goes on.", key=f"save: {error}")

    def share(self, topic: str) -> None:
        """Right after a pass, when the ranks are in step, and the script has not yet parted them."""
        shards, self._shards = self._shards, {}
        if shards:
            self._meter.read()
            self._exchange.share(topic, shards, self._saved.summaries.update)

    def finish(self) -> Saved | None:
        """None if there is nothing in it."""
        self._meter.read()
        self._saved.summaries.update(self._exchange.post("", self._wholes)())
        return self._saved if self.step.names or self._saved.reduced else None

    def _add_sharded(self, name: str, shard: Shard, values: tensors.Values, choice: Choice) -> None:
        reductions = choice.reductions
        if choice.contents.raw:
            reductions = sorted(_IN_PLACE_OF_SHARDED.union(reductions))
        if self._exchange.collects(shard.ranks):
            if choice.contents.raw or choice.histogram_tag:
                self._faults.note(
                    "saves reductions of sharded tensors, but no elements, and exports no histograms."
                )
            if choice.contents.shape or choice.contents.raw:
                self.step.names.add(name)
                self.step.shapes[name] = shard.shape
        if reductions:
            self._shards[name] = self._measure(name, shard, values, reductions, keeps_elements=False)

    def _add_whole(self, name: str, shard: Shard, values: tensors.Values, choice: Choice) -> None:
        is_copied = choice.contents.raw or bool(choice.histogram_tag)
        if is_copied and values.may_have_overflowed and not _is_finite(values):
            return
        self.step.names.add(name)
        self.has_loss |= choice.is_loss
        if choice.contents.shape:
            self.step.shapes[name] = shard.shape
        if choice.reductions:
            self._wholes[name] = self._measure(
                name, shard, values, choice.reductions, keeps_elements=choice.contents.raw
            )
        if choice.contents.raw:
            tensors.spool(self.step, name, values)
        has_histogram = bool(choice.histogram_tag) and values.tensor.dtype != torch.bool
        is_number = values.tensor.numel() == 1
        is_charted_loss = choice.is_loss and is_number and (choice.contents.raw or has_histogram)
        if has_histogram or is_charted_loss:
            copy = tensors.snapshot(values)
            if has_histogram:
                self._saved.histograms[choice.histogram_tag] = copy
            if is_charted_loss:
                self._saved.losses[name] = copy

    def _measure(
        self,
        name: str,
        shard: Shard,
        values: tensors.Values,
        reductions: list[Reduction],
        *,
        keeps_elements: bool,
    ) -> Measured:
        only_if_finite = values.may_have_overflowed
        with_buckets = (
            self.selection.saves_compact_histograms and not keeps_elements and math.prod(shard.shape) > 1
        )
        further = EXACT_FIGURES if with_buckets else EXTREMES if only_if_finite else ()
        summaries = self._meter.measure(values, [*reductions, *further], with_buckets=with_buckets)
        self._saved.reduced[name] = _Reduced(reductions, values.real_dtype == torch.float64, only_if_finite)
        return Measured.of(shard, summaries)


def _is_finite(values: tensors.Values) -> bool:
    meter = Meter()
    summaries = meter.measure(values, EXTREMES)
    meter.read()
    return all(each.is_finite() for each in summaries)
