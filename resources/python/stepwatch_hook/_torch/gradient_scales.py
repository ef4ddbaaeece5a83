"""Which loss scale is in each parameter's gradient: that of the passes which have reached it."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable
from typing import NamedTuple

from .parameters import Parameter
from .scaling import UNKNOWN_SCALE, Scale


class _Watched(NamedTuple):
    parameter: Parameter
    scale: Scale
    has_changed: Callable[[], bool]


class GradientScales:
    """Knows only of the passes that were measured, since the last that was not."""

    def __init__(self) -> None:
        self._pass = Scale()
        self._held: dict[str, _Watched] = {}
        self._coming: dict[str, _Watched] = {}
        self._reached: set[str] = set()

    def __bool__(self) -> bool:
        return bool(self._held or self._coming)

    def before_backward(self, parameters: Iterable[Parameter], scale: Scale) -> None:
        self._pass = scale = scale._replace(loss=None)
        earlier, self._held, self._coming = self._held, {}, {}
        for parameter in parameters:
            is_mixed = False
            if (held := earlier.get(parameter.name)) is not None and parameter.has_gradient():
                self._held[parameter.name] = held
                # A script that has changed it since has zeroed it, or has taken the scale out.
                is_mixed = held.scale.factor != scale.factor and not held.has_changed()
            coming = UNKNOWN_SCALE if is_mixed else scale
            self._coming[parameter.name] = _Watched(parameter, coming, parameter.watch_gradient())

    def after_backward(self) -> None:
        coming, self._coming = self._coming, {}
        if not coming:  # the pass was not measured
            self._held = {}
        self._reached = {name for name, each in coming.items() if each.has_changed()}
        for name in self._reached:
            self._held[name] = coming[name]._replace(has_changed=coming[name].parameter.watch_gradient())

    def after_optimizer(self, stepped: Container[int]) -> None:
        """By the ids of its tensors. A scaler has unscaled their gradients, which leaves no trace on them."""
        for name, held in self._held.items():
            if id(held.parameter.tensor) in stepped:
                self._held[name] = held._replace(has_changed=lambda: True)

    def will_be_mixed(self, parameter: Parameter) -> bool:
        """If the pass under way reaches it."""
        return parameter.name in self._coming and self._coming[parameter.name].scale.factor is None

    def was_reached(self, parameter: Parameter) -> bool:
        """By the last pass."""
        return parameter.name in self._reached

    def factor_of(self, parameter: Parameter) -> float | None:
        """Right after a pass. The scale of an earlier one may have been taken out by now, or not."""
        factor = self._scale_of(parameter).factor
        return factor if factor == 1 or self.was_reached(parameter) else None

    def may_overflow(self, parameter: Parameter) -> bool:
        return self._scale_of(parameter).may_overflow

    def _scale_of(self, parameter: Parameter) -> Scale:
        held = self._held.get(parameter.name)
        return self._pass if held is None else held.scale
