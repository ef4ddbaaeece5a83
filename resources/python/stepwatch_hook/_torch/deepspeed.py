"""What DeepSpeed's engine does with the gradients, which decides where their norm is to be had."""

from __future__ import annotations

import weakref
from typing import Any

from .frameworks import Framework


class Engine:
    """False until one has been recognised."""

    def __init__(self) -> None:
        self._reference: weakref.ref[Any] | None = None

    def __bool__(self) -> bool:
        return self._get() is not None

    def recognise(self, module: object) -> None:
        if any(each.__name__ == "DeepSpeedEngine" for each in type(module).__mro__):
            self._reference = weakref.ref(module)

    def as_framework(self) -> Framework | None:
        """It may step its optimiser several times for one step, or not at all."""
        return Framework(self._get(), "global_steps") if self else None

    @property
    def leaves_gradients(self) -> bool:
        """ZeRO and the bfloat16 optimiser take them from the parameters, into buffers of their own."""
        engine = self._get()
        return bool(self) and not engine.zero_optimization() and not _is_bfloat16_optimizer(engine.optimizer)

    def own_gradient_norm(self) -> float | None:
        """Those two have worked it out, unscaled and not yet clipped, when the optimiser steps."""
        if not self or self.leaves_gradients:
            return None
        norm = self._get().optimizer._global_grad_norm
        return None if norm is None else float(norm)

    def _get(self) -> Any:
        return None if self._reference is None else self._reference()


def _is_bfloat16_optimizer(optimizer: object) -> bool:
    return type(optimizer).__name__ == "BF16_Optimizer"
