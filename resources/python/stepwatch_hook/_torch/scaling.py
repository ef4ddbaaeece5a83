"""Works out by what factor the loss of a backward pass was scaled, so that it can be taken out again."""

from __future__ import annotations

import math
import weakref
from collections.abc import Callable
from typing import Any, NamedTuple

import torch

from . import tensors


class Scale(NamedTuple):
    """Of one backward pass."""

    factor: float | None = 1.0  # None if it cannot be taken out
    may_overflow: bool = False  # on purpose, so that the step is skipped
    loss: tensors.Values | None = None  # without the factor


class _Scaled(NamedTuple):
    loss: torch.Tensor  # kept, since the scaled one may have overflowed
    result: weakref.ref[torch.Tensor]


class Scaling:
    """Nothing but `of` reads from a device."""

    def __init__(self) -> None:
        self._factors: Callable[[], list[Any] | None] | None = None  # of the scaler in use
        self._skips_steps = False
        self._scaled: _Scaled | None = None
        self._given_to_deepspeed: torch.Tensor | None = None

    def after_scaling(self, scaler: Any, loss: Any, scaled: Any) -> None:
        """`scaler` is a GradScaler of any class, or DeepSpeed's engine."""
        is_grad_scaler = isinstance(scaler, torch.amp.GradScaler)
        if is_grad_scaler and not scaler.is_enabled():
            return
        self._skips_steps = is_grad_scaler
        is_single = _is_number(loss) and _is_number(scaled)
        self._scaled = _Scaled(loss.detach(), weakref.ref(scaled)) if is_single else None
        if type(scaler).scale.__module__.startswith("torch."):
            self._factors = lambda: [scaler.get_scale()]
        else:  # Another `scale` need not use the factor that `get_scale` gives.
            factors = _factors_between(scaled, loss) if is_single else None
            self._factors = lambda: factors

    def before_new_scale(self) -> None:
        self._factors = self._scaled = None

    def during_deepspeed_backward(self, loss: Any) -> None:
        """With None when it is over."""
        self._given_to_deepspeed = loss if _is_number(loss) else None

    def of(self, roots: Any, has_seed: bool) -> Scale:
        """`has_seed` says that the pass was given the gradient to begin with."""
        loss = roots if _is_number(roots) else None
        if self._given_to_deepspeed is not None and loss is not None:
            # Where it scales, and with which of its scalers, differs by version and stage. It also divides
            # by the number of accumulated passes, and that belongs to the gradient.
            factor = _product(_factors_between(loss, self._given_to_deepspeed, skips_divisions=True))
            return Scale(factor, factor != 1 or _has_float16(loss), _values(self._given_to_deepspeed))
        if self._factors is None:
            is_suspect = has_seed or (loss is not None and _is_magnified(loss))
            if is_suspect and _has_float16(roots):  # the scaler of Megatron, of fairseq, or the script's own
                return Scale(None, True)
            return Scale(loss=_values(loss))
        factor = _product(self._factors())
        may_overflow = factor != 1 or self._skips_steps
        if self._scaled is not None and self._scaled.result() is roots:
            return Scale(factor, may_overflow, _values(self._scaled.loss))
        return Scale(factor, may_overflow, None if factor is None else _values(loss, factor))


def _is_number(value: Any) -> bool:
    return isinstance(value, torch.Tensor) and value.numel() == 1


def _values(loss: torch.Tensor | None, factor: float = 1.0) -> tensors.Values | None:
    return None if loss is None else tensors.Values(loss, factor)


def _product(factors: list[Any] | None) -> float | None:
    """A scaler that meets nothing but overflows ends at 0, which has wiped the gradients out."""
    product = math.nan if factors is None else math.prod(map(float, factors), start=1.0)
    return product if 0 < product < math.inf else None


def _last_factors(node: Any, until: Any, skips_divisions: bool) -> tuple[list[Any], Any]:
    """Follows the graph back through casts and constant factors. Also returns the node where that ended."""
    factors = []
    while node is not None and node is not until:
        name = node.name()
        inputs = [each for each, _ in node.next_functions]
        if sum(each is not None for each in inputs) != 1:
            break
        if name in ("MulBackward0", "MulBackward1"):
            factor = node._saved_self if inputs[0] is None else node._saved_other
            if isinstance(factor, torch.Tensor) and (factor.numel() != 1 or tensors.is_spread(factor)):
                break
            factors.append(factor)
        elif name != "ToCopyBackward0" and not (skips_divisions and name.startswith("DivBackward")):
            break
        node = next(each for each in inputs if each is not None)
    return factors, node


def _factors_between(scaled: Any, loss: Any, *, skips_divisions: bool = False) -> list[Any] | None:
    start = loss.grad_fn
    factors, end = _last_factors(scaled.grad_fn, start, skips_divisions)
    return factors if start is not None and end is start else None


def _is_magnified(loss: torch.Tensor) -> bool:
    return (_product(_last_factors(loss.grad_fn, None, True)[0]) or 1) > 1


def _has_float16(roots: Any) -> bool:
    """Whether a gradient of that type is on the way. Only for those do people scale a loss."""
    waiting = [each.grad_fn for each in tensors.tensors_in(roots)]
    seen = set()
    while waiting:
        if (node := waiting.pop()) is not None and node not in seen:
            seen.add(node)
            if _takes_float16(node):
                return True
            waiting += (each for each, _ in node.next_functions)
    return False


def _takes_float16(node: Any) -> bool:
    if hasattr(node, "_input_metadata"):
        return any(each.dtype == torch.float16 for each in node._input_metadata)
    # Older versions of PyTorch do not tell, so any cast counts.
    return node.name() == "ToCopyBackward0" or (
        hasattr(node, "variable") and node.variable.dtype == torch.float16
    )
