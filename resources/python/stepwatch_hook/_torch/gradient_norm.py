"""The norm of what the optimiser gets after a saved step: accumulated, averaged, unscaled and not clipped."""

from __future__ import annotations

import math
from collections.abc import Callable, Container, Iterable
from typing import NamedTuple

from .._faults import Faults
from .._reductions import Reduction
from . import tensors
from .exchange import Exchange, Measured, Wholes
from .gradient_scales import GradientScales
from .meter import Meter
from .parameters import Parameter
from .scaling import UNKNOWN_SCALE_NOTE

_NORM = Reduction("l2", False)


class _Part(NamedTuple):
    measured: Measured
    tensor_id: int
    is_reached: bool  # by a pass since the saved step began; else it is older, and has no factor
    factor: float | None


class GradientNorm:
    def __init__(self, exchange: Exchange, faults: Faults) -> None:
        self._exchange = exchange
        self._faults = faults
        self._meter = Meter()
        self._parts: dict[str, _Part] = {}
        self._topic = ""

    @property
    def needs_other_ranks(self) -> bool:
        return any(each.measured.ranks for each in self._parts.values())

    def measure(self, topic: str, parameters: Iterable[Parameter], scales: GradientScales) -> None:
        """After every backward pass, since any may be the last before the clipping."""
        earlier, self._parts = self._parts, {}
        parts = {}
        for parameter in parameters:
            shard = parameter.gradient()
            if shard is None or 0 in shard.shape or not self._exchange.is_wanted(shard.ranks):
                continue
            part, factor = earlier.get(parameter.name), scales.factor_of(parameter)
            is_reached = scales.was_reached(parameter)
            # The script may have unscaled what an earlier pass left, so that is not measured again.
            if part is None or is_reached or part.factor == 1:
                is_reached |= part is not None
                summaries = self._meter.measure(tensors.Values(tensors.plain(shard.local)), [_NORM])
                measured = Measured.of(shard, summaries)
                part = _Part(measured, id(parameter.tensor), is_reached, factor if is_reached else None)
            parts[parameter.name] = part
        self._parts, self._topic = parts, f"{topic}/norm"

    def finish(self, log: Callable[[float], None], stepped: Container[int] = ()) -> bool:
        """`stepped` has the ids of the optimiser's tensors. False if there is nothing to log yet."""
        if not any(each.is_reached for each in self._parts.values()):
            return False
        factors = self._factors(stepped)
        known = {name: factor for name, factor in factors.items() if factor is not None}
        if len(known) < len(factors):
            self._faults.note(UNKNOWN_SCALE_NOTE)

        def log_whole(wholes: Wholes) -> None:
            if len(known) == len(factors) and known.keys() <= wholes.keys():
                norms = [(wholes[name].values[_NORM.label], factor) for name, factor in known.items()]
                if not any(factor > 1 and not math.isfinite(norm) for norm, factor in norms):  # an overflow
                    log(math.hypot(*(norm / factor for norm, factor in norms)))

        self._meter.read()
        # Also if the scale is unknown here, since another rank may wait for them.
        self._exchange.share(
            self._topic, {name: each.measured for name, each in self._parts.items()}, log_whole
        )
        return True

    def _factors(self, stepped: Container[int]) -> dict[str, float | None]:
        """An older gradient counts only if the optimiser uses it, and then has the scale of its others."""
        reached = {name: each.factor for name, each in self._parts.items() if each.is_reached}
        # An optimiser with copies of the parameters knows none of them.
        used = [name for name, each in self._parts.items() if each.tensor_id in stepped] or list(self._parts)
        shared = {reached[name] for name in used if name in reached} or set(reached.values())
        return {**dict.fromkeys(used, shared.pop() if len(shared) == 1 else None), **reached}
