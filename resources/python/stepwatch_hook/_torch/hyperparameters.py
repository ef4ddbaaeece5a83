"""What a training really uses: the settings of its optimisers, its batch size and its count of parameters."""

from __future__ import annotations

from typing import Any

import torch

from .._wire import Hyperparameter
from . import tensors
from .models import Models

MOST_GROUPS = 8
# These choose an implementation, or are a scheduler's or an optimiser's own bookkeeping.
_LEFT_OUT = frozenset(
    ("params", "param_names", "initial_lr", "step", "foreach", "fused", "capturable", "differentiable")
)


class Hyperparameters:
    """Watches the batches until an optimiser steps, since an earlier call may have been a trial run."""

    def __init__(self, models: Models) -> None:
        self.is_watching = True
        self._models = models
        self._loader_batch_size: int | None = None
        self._tensor_batch_size: int | None = None
        self._settings: dict[str, Hyperparameter] = {}

    def note_loader(self, iterator: Any) -> None:
        # A loader that was given a batch sampler has no size of its own.
        size = getattr(getattr(iterator, "_index_sampler", None), "batch_size", None)
        self._loader_batch_size = size if isinstance(size, int) else None

    def note_training_call(self, inputs: Any, outputs: Any) -> None:
        self._tensor_batch_size = tensors.batch_size_of((inputs, outputs))

    def add_optimizer(self, optimizer: Any, place: int) -> None:
        """Further groups give only the settings in which they differ from the first."""
        self.is_watching = False
        name = f"optimizer_{place + 1}" if place else "optimizer"
        self._settings[name] = type(optimizer).__name__
        groups = [_settings_of(group) for group in optimizer.param_groups[:MOST_GROUPS]]
        for index, settings in enumerate(groups):
            for key, value in settings.items():
                if index == 0:
                    self._settings[f"{name}.{key}"] = value
                elif value != groups[0].get(key):
                    self._settings[f"{name}.group_{index}.{key}"] = value

    def values(self) -> dict[str, Hyperparameter]:
        parameters = self._models.parameters()
        values: dict[str, Hyperparameter] = {
            "parameters": sum(each.size for each in parameters),
            "trainable_parameters": sum(each.size for each in parameters if each.tensor.requires_grad),
        }
        if batch_size := self._loader_batch_size or self._tensor_batch_size:
            values["batch_size"] = batch_size
        return {**values, **self._settings}


def _settings_of(group: dict[str, Any]) -> dict[str, Hyperparameter]:
    # A scheduler has changed the rate by the first step, to 0 if it warms up.
    given = {**group, "lr": group.get("max_lr", group.get("initial_lr", group.get("lr")))}
    plain = {key: _plain(value) for key, value in given.items() if key not in _LEFT_OUT}
    return {key: value for key, value in plain.items() if value is not None}


def _plain(value: object) -> Hyperparameter | None:
    if isinstance(value, torch.Tensor):
        return float(value) if value.numel() == 1 else None
    if isinstance(value, tuple):  # such as Adam's betas
        return ", ".join(str(_plain(each)) for each in value)
    return value if isinstance(value, (bool, int, float, str)) else None
