"""Catches the first step that is not finite. A step cannot be run again, so every one is measured."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence

from .._first_nan import STATISTICS, Finding, Row
from .._summary import EXTREMES, Summary, merged
from .._trial import Step
from . import tensors
from .exchange import Exchange, Measured
from .gradient_scales import GradientScales
from .meter import Meter
from .parameters import Parameter, Shard
from .scaling import Scale

# A gradient scaler skips every bad step, also once nothing can help. So many bad losses in a row do count.
_MOST_SKIPPED = 20


class NanWatch:
    """What has no values in this process, and so raises TypeError, is passed over."""

    def __init__(self, exchange: Exchange, scales: GradientScales) -> None:
        self._exchange = exchange
        self._scales = scales
        self._skipped = 0
        self._first_skipped: Finding | None = None
        # The ranks of a sharded model decide together, since each must measure its part for a finding.
        self._voters: tuple[int, ...] = ()
        self._is_alone = False
        self.begin()

    def begin(self) -> None:
        self._forward: list[tuple[str, list[Summary]]] = []
        self._losses: list[Summary] = []
        self._scaled_losses = 0  # how many of those a scaler has answered for
        self._details, self._checks = Meter(), Meter()

    def observe(
        self, name: str, values: tensors.Values, *, is_loss: bool = False, is_input: bool = False
    ) -> None:
        if values.tensor.is_floating_point() and values.tensor.numel() > 0:
            with contextlib.suppress(TypeError):
                meter = self._checks if is_loss else self._details
                summaries = meter.measure(values._replace(tensor=tensors.plain(values.tensor)), STATISTICS)
                self._forward.insert(0 if is_input else len(self._forward), (name, summaries))
                self._losses += summaries if is_loss else []

    def judge(
        self, topic: str, step: Step, parameters: Sequence[Parameter], scale: Scale | None
    ) -> Finding | None:
        """To be called before the optimiser. `scale` is None if there was no backward pass."""
        if scale is None:
            is_bad = not self._is_finite(self._losses, ())
        elif scale.may_overflow:
            is_bad = not self._is_finite(self._losses, ())
            self._scaled_losses = len(self._losses)
        else:
            unscaled = [each for each in parameters if not self._scales.may_overflow(each)]
            is_bad = not self._is_finite(self._losses[self._scaled_losses :], unscaled)
        verdict = None if scale is None else self._vote(topic, parameters, is_bad)
        if not (is_bad or verdict):
            if scale is not None and (scale.may_overflow or not self._scaled_losses):
                self._skipped, self._first_skipped = 0, None
            return None
        shared_topic = f"{topic}/finding" if verdict else None
        if scale is None or not scale.may_overflow:
            return self._finding(shared_topic, step, parameters, scale)
        self._skipped += 1
        if self._skipped == 1:
            self._first_skipped = self._finding(shared_topic, step, parameters, scale)
        return self._first_skipped if self._skipped >= _MOST_SKIPPED else None

    def close(self) -> None:
        if self._voters:
            self._exchange.stop_voting(self._voters)

    def _is_finite(self, losses: Sequence[Summary], parameters: Sequence[Parameter]) -> bool:
        checked = list(losses)
        for parameter in parameters:
            with contextlib.suppress(TypeError):
                if (shard := parameter.gradient()) is not None:
                    checked += self._checks.measure(tensors.Values(tensors.plain(shard.local)), EXTREMES)
        self._checks.read()
        return all(each.is_finite() for each in checked)

    def _vote(self, topic: str, parameters: Sequence[Parameter], is_bad: bool) -> bool | None:
        if not self._voters:
            with contextlib.suppress(TypeError):
                groups = (each.value().ranks for each in parameters if each.is_sharded)
                self._voters = max(groups, key=len, default=())
        if self._is_alone or not self._voters:
            return None
        verdict = self._exchange.vote(topic, self._voters, is_bad)
        self._is_alone = verdict is None
        return verdict

    def _finding(
        self, topic: str | None, step: Step, parameters: Sequence[Parameter], scale: Scale | None
    ) -> Finding | None:
        """Without a topic the other ranks know nothing of it, so sharded tensors are left out."""
        measured: dict[str, Measured] = {}

        def measure(name: str, shard: Shard | None, factor: float) -> None:
            if shard is not None and 0 not in shard.shape and (topic or not shard.ranks):
                values = tensors.Values(tensors.plain(shard.local), factor)
                measured[name] = Measured.of(shard, self._details.measure(values, STATISTICS))

        for parameter in parameters:
            with contextlib.suppress(TypeError):
                measure(parameter.name, parameter.value(), 1.0)
            if scale is not None and (factor := self._scales.factor_of(parameter)) is not None:
                with contextlib.suppress(TypeError):
                    measure(parameter.gradient_name, parameter.gradient(), factor)
        self._details.read()
        wholes = self._exchange.post(topic or "", measured)()
        ordered = [
            *((each.name, wholes.get(each.name)) for each in parameters),
            *((name, merged(summaries)) for name, summaries in self._forward),
            *((each.gradient_name, wholes.get(each.gradient_name)) for each in reversed(parameters)),
        ]
        rows = [
            Row(name, [summary.values[each.label] for each in STATISTICS])
            for name, summary in ordered
            if summary is not None
        ]
        # The bad loss may have been another rank's.
        return None if all(row.is_finite() for row in rows) else Finding(step, rows)
