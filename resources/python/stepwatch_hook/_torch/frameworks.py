"""The frameworks that count the steps of a training themselves. The script's own logs use their count."""

from __future__ import annotations

import inspect
import operator
import weakref
from typing import Any

_LIGHTNING_MODULES = ("pytorch_lightning.trainer.trainer", "lightning.pytorch.trainer.trainer")


class Framework:
    """`logs_rate_before_step` says that its curve has, at a count, the rate of the step that comes next."""

    def __init__(self, owner: object, attribute: str, *, logs_rate_before_step: bool = False) -> None:
        self.logs_rate_before_step = logs_rate_before_step
        self._owner = weakref.ref(owner)
        self._read = operator.attrgetter(attribute)

    def count(self) -> int | None:
        """None once it is gone, or if this version keeps its count elsewhere."""
        try:
            return int(self._read(self._owner()))
        except AttributeError:
            return None


def trainer_on_stack() -> Framework | None:
    """Hugging Face's or Lightning's, if the caller runs inside its training loop."""
    frame = inspect.currentframe()
    while frame is not None:
        function, module = frame.f_code.co_name, frame.f_globals.get("__name__")
        if function == "train" and module == "transformers.trainer":
            trainer = frame.f_locals["self"]
            return Framework(trainer, "state.global_step", logs_rate_before_step=_logs_next_rate(trainer))
        if function == "fit" and module in _LIGHTNING_MODULES:
            # Its loggers use this. Its `global_step` adds up the steps of all optimisers.
            attribute = "fit_loop.epoch_loop._batches_that_stepped"
            return Framework(frame.f_locals["self"], attribute, logs_rate_before_step=True)
        frame = frame.f_back
    return None


def _logs_next_rate(trainer: Any) -> bool:
    """Older releases of transformers ask the scheduler after it has moved on. Newer ones pass the rate in."""
    own_class = next(each for each in type(trainer).__mro__ if each.__module__ == "transformers.trainer")
    method = getattr(own_class, "_maybe_log_save_evaluate", None)
    return method is not None and "learning_rate" not in inspect.signature(method).parameters
