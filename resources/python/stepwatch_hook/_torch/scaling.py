"""Works out by what factor the loss of a backward pass was scaled, so that it can be taken out again."""

from __future__ import annotations

import math
from typing import Any, NamedTuple

import torch

from . import graphs, tensors

UNKNOWN_SCALE_NOTE = (
    "leaves out the gradients, their norm and a loss that it sees only scaled, where the loss scale is "
    "unknown, is mixed with another or has fallen to 0. It knows GradScaler, its subclasses and DeepSpeed."
)
_MARK = "stepwatch_hook.scaled"
# Weights on a loss are small or round decimal numbers. Scales are large, and nearly always powers of two.
_LEAST_BINARY_SCALE = 32
_LEAST_OTHER_SCALE = 1000


class Scale(NamedTuple):
    """Of one backward pass."""

    factor: float | None = 1.0  # None if it cannot be taken out
    may_overflow: bool = False  # on purpose, so that the step is skipped
    loss: tensors.Values | None = None  # without the factor


UNKNOWN_SCALE = Scale(None, may_overflow=True)


class _Mark(NamedTuple):
    """Lies in the graph where a scaler has multiplied, and goes with the graph."""

    scaler: Any
    loss: torch.Tensor | None  # kept, since the scaled one may have overflowed
    is_pytorchs: bool  # another `scale` need not use the factor that `get_scale` gives
    factors: list[Any] | None

    def factor(self) -> float | None:
        return _product([self.scaler.get_scale()] if self.is_pytorchs else self.factors)


class Scaling:
    """Nothing but `of` reads from a device."""

    def __init__(self) -> None:
        self._busy_scalers: set[int] = set()  # the ids of those that have scaled since their last update
        self._has_met_own_scale = False
        self._given_to_deepspeed: torch.Tensor | None = None

    def after_scaling(self, scaler: Any, loss: Any, scaled: Any) -> None:
        """`scaler` is a GradScaler of any class, or DeepSpeed's engine."""
        if isinstance(scaler, torch.amp.GradScaler) and not scaler.is_enabled():
            return
        self._busy_scalers.add(id(scaler))
        is_pytorchs = type(scaler).scale.__module__.startswith("torch.")
        if _is_number(loss) and _is_number(scaled):
            factors = None if is_pytorchs else graphs.factors_between(scaled, loss)
            mark, nodes = _Mark(scaler, loss.detach(), is_pytorchs, factors), [scaled.grad_fn]
        else:
            mark, nodes = _Mark(scaler, None, is_pytorchs, None), _nodes_of(scaled)
        for node in nodes:
            if node is not None:
                node.metadata[_MARK] = mark

    def before_new_scale(self, scaler: Any) -> None:
        self._busy_scalers.discard(id(scaler))

    def during_deepspeed_backward(self, loss: Any) -> None:
        """With None when it is over."""
        self._given_to_deepspeed = loss if _is_number(loss) else None

    def of(self, roots: Any, has_seed: bool) -> Scale:
        """`has_seed` says that the pass was given the gradient to begin with."""
        loss = roots if _is_number(roots) else None
        nodes = _nodes_of(roots)
        if self._given_to_deepspeed is not None and loss is not None:
            # Where it scales, and with which of its scalers, differs by version and stage. It also divides
            # by the number of accumulated passes, and that belongs to the gradient.
            factor = _product(graphs.factors_between(loss, self._given_to_deepspeed, skips_divisions=True))
            return Scale(factor, factor != 1 or graphs.has_float16(nodes), _values(self._given_to_deepspeed))
        if not self._busy_scalers:
            is_scaled = graphs.has_float16(nodes) if has_seed else self._has_own_scale(nodes)
        elif (scale := _scale_by_marks(nodes, loss)) is not None:
            return scale
        else:  # It may carry on a scaled pass from where the script has cut the graph.
            is_scaled = has_seed or graphs.has_float16(nodes) or bool(self._terms(nodes)[0])
        return UNKNOWN_SCALE if is_scaled else Scale(loss=_values(loss))

    def _has_own_scale(self, roots: list[Any]) -> bool:
        """That of Megatron, of fairseq or of the script. A weight leaves out some of what runs in float16."""
        magnified, others = self._terms(roots)
        is_scaled = graphs.has_float16(magnified) and not graphs.has_float16(others)
        self._has_met_own_scale |= is_scaled
        return is_scaled

    def _terms(self, roots: list[Any]) -> tuple[list[Any], list[Any]]:
        """Takes the loss apart as a sum, into the terms whose factor looks like a scale, and the others."""
        magnified, others, seen = [], [], set()
        waiting = [(node, 1.0) for node in roots]
        while waiting:
            node, product = waiting.pop()
            if node in seen:
                continue
            seen.add(node)
            if (constant := graphs.constant_of(node)) is not None:
                if (factor := abs(float(constant))) == 0:
                    continue
                is_division = graphs.kind_of(node) == "Div"
                factor = 1 / factor if is_division else factor
                product *= factor
                # A dynamic scale starts large, and may then fall to anything.
                has_fallen = self._has_met_own_scale and not is_division and _is_power_of_two(factor)
                if has_fallen or _is_like_scale(product) or (product > 1 and _is_like_scale(factor)):
                    magnified.append(node)
                    continue
            elif not graphs.is_linear(node):
                others.append(node)
                continue
            waiting += ((each, product) for each in graphs.inputs_of(node))
        return magnified, others


def _scale_by_marks(roots: list[Any], loss: torch.Tensor | None) -> Scale | None:
    """None if no scaler had a part in it."""
    marks: list[_Mark] = []
    has_unscaled_part = False
    for node in graphs.walk(roots, ends_at=lambda each: _MARK in each.metadata):
        if _MARK in node.metadata:
            marks.append(node.metadata[_MARK])
        else:
            has_unscaled_part |= not graphs.inputs_of(node)
    if not marks:
        return None
    factors = {mark.factor() for mark in marks} | ({1.0} if has_unscaled_part else set())
    factor = factors.pop() if len(factors) == 1 else None
    may_overflow = factor != 1 or any(isinstance(mark.scaler, torch.amp.GradScaler) for mark in marks)
    if loss is not None and _MARK in roots[0].metadata and marks[0].loss is not None:
        return Scale(factor, may_overflow, _values(marks[0].loss))
    return Scale(factor, may_overflow, None if factor is None else _values(loss, factor))


def _nodes_of(value: Any) -> list[Any]:
    return [node for each in tensors.tensors_in(value) if (node := each.grad_fn) is not None]


def _is_number(value: Any) -> bool:
    return isinstance(value, torch.Tensor) and value.numel() == 1


def _values(loss: torch.Tensor | None, factor: float = 1.0) -> tensors.Values | None:
    return None if loss is None else tensors.Values(loss, factor)


def _product(factors: list[Any] | None) -> float | None:
    """A scaler that meets nothing but overflows ends at 0, which has wiped the gradients out."""
    product = math.nan if factors is None else math.prod(map(float, factors), start=1.0)
    return product if 0 < product < math.inf else None


def _is_power_of_two(factor: float) -> bool:
    return factor != 1 and math.frexp(factor)[0] == 0.5


def _is_like_scale(factor: float) -> bool:
    return (_LEAST_BINARY_SCALE if _is_power_of_two(factor) else _LEAST_OTHER_SCALE) <= factor < math.inf
