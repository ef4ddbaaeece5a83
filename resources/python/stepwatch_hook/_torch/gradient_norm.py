"""The norm of what the optimiser gets after a saved step: accumulated, averaged, unscaled and not clipped."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable

from .._reductions import Reduction
from . import tensors
from .exchange import Exchange, Measured, Wholes
from .meter import Meter
from .parameters import Parameter

_NORM = Reduction("l2", False)


class GradientNorm:
    def __init__(self, exchange: Exchange, log: Callable[[float], None]) -> None:
        self.log = log
        self._exchange = exchange
        self._meter = Meter()
        self._measured: dict[str, Measured] = {}
        self._topic = ""
        self._scale = 1.0

    @property
    def needs_other_ranks(self) -> bool:
        return any(each.ranks for each in self._measured.values())

    def measure(self, topic: str, parameters: Iterable[Parameter], scale: float | None) -> None:
        """After every backward pass, since any may be the last before the clipping."""
        self._meter, self._measured = Meter(), {}
        if scale is None:
            return
        measured = {}
        for parameter in parameters:
            shard = parameter.gradient()
            if shard is not None and 0 not in shard.shape and self._exchange.is_wanted(shard.ranks):
                summaries = self._meter.measure(tensors.Values(tensors.plain(shard.local)), [_NORM])
                measured[parameter.name] = Measured.of(shard, summaries)
        self._measured, self._topic, self._scale = measured, f"{topic}/norm", scale

    def finish(self) -> bool:
        """False if there is nothing to log yet."""
        count = len(self._measured)

        def log(wholes: Wholes) -> None:
            norm = math.hypot(*(each.values[_NORM.label] for each in wholes.values())) / self._scale
            is_scalers_overflow = self._scale > 1 and not math.isfinite(norm)
            if len(wholes) == count and not is_scalers_overflow:
                self.log(norm)

        if count > 0:
            self._meter.read()
            self._exchange.share(self._topic, self._measured, log)
        return count > 0
