"""Saves the tensors of the steps that the hook config asks for, and of the first that is not finite."""

from __future__ import annotations

import functools
import math
import time
from collections import Counter
from collections.abc import Iterator
from typing import Any

import torch

from .._config import Config
from .._faults import Faults
from .._first_nan import STATISTICS, Finding
from .._schedule import Mode
from .._spool import BlockPool, Spool
from .._tensor import float32_tensor
from .._trial import Step
from . import tensors
from .capture import Capture, Saved, Selection
from .models import Models
from .nan_watch import NanWatch
from .outputs import TensorLog

# What backward() was called on, for a loss that no module made. The `losses` collection matches it.
_LOSS_NAME = "loss_output_0"
_MOST_CALLS_AFTER_MODEL = 100
# How long a step waits for the gradients of a further model, such as a GAN's generator.
_MOST_PASSES = 4


class Recording:
    def __init__(self, config: Config, models: Models, log: TensorLog, faults: Faults) -> None:
        self._collections = config.collections
        self._models = models
        self._log = log
        self._faults = faults
        self._watch = NanWatch() if config.catches_first_nan else None
        self._selections: dict[tuple[bool, ...], Selection] = {}
        self._blocks = BlockPool()
        self._step = Step(0, Mode.TRAIN, 0, 0)
        self._is_judged = True
        self._capture: Capture | None = None
        # An earlier step that the next backward pass belongs to as well, as when a model is called twice.
        self._unanswered: Capture | None = None
        self._counts: Counter[str] = Counter()
        self._gradient_hooks: list[Any] = []
        self._scale: float | None = None

    @property
    def saves(self) -> bool:
        return self._capture is not None

    @property
    def needs_layers(self) -> bool:
        return self._capture is not None or self._watch is not None

    def begin(self, number: int, mode: Mode, mode_step: int) -> None:
        due = tuple(each.is_due(mode, mode_step) for each in self._collections)
        if not any(due) and self._watch is None:
            return
        self._step = Step(number, mode, mode_step, time.time(), spool=Spool(self._blocks))
        self._counts.clear()
        self._models.refresh_names()
        if self._watch is not None:
            self._watch.begin()
            self._is_judged = False
        if any(due):
            if due not in self._selections:
                chosen = (each for each, is_due in zip(self._collections, due) if is_due)
                self._selections[due] = Selection(chosen, self._log.exports)
            self._capture = Capture(self._step, self._selections[due], self._faults)
            for name, parameter in self._models.parameters():
                if not torch.nn.parameter.is_lazy(parameter):
                    self._capture.add(name, parameter)

    def cannot_see_layers(self, reason: str) -> None:
        if self._watch is not None or (self._capture is not None and self._capture.selection.asks_for_layers):
            self._faults.note(
                f"cannot record the inputs and outputs of layers, because {reason}. The rest is saved."
            )

    def after_module(
        self, module: torch.nn.Module, inputs: Any, outputs: Any, model: torch.nn.Module | None
    ) -> None:
        """`model` is the one whose call is under way, if any is."""
        name = self._models.name_of(module)
        if name is None or (model is None and self._counts[f"{name}_output_"] >= _MOST_CALLS_AFTER_MODEL):
            return
        is_loss = isinstance(module, torch.nn.modules.loss._Loss)
        for full_name, tensor in self._numbered(f"{name}_input_", inputs):
            if self._capture is not None:
                self._capture.add(full_name, tensor)
            if self._watch is not None and module is model:
                self._watch.observe(full_name, tensor, is_input=True)
        for full_name, tensor in self._numbered(f"{name}_output_", outputs):
            if self._capture is not None:
                self._capture.add(full_name, tensor)
            if self._watch is not None:
                self._watch.observe(full_name, tensor, is_loss=is_loss)

    def before_backward(self, loss: Any, unscaled: Any, scaler: Any) -> None:
        capture = self._capture or self._unanswered
        if capture is None and self._watch is None:
            return
        self._scale = None if scaler is None else scaler.get_scale()
        if isinstance(loss, torch.Tensor) and loss.numel() == 1:
            if unscaled is None:
                unscaled = loss if self._scale is None else loss.detach() / self._scale
            if capture is not None and not capture.has_loss:
                capture.add(_LOSS_NAME, unscaled)
            if self._watch is not None:
                self._watch.observe(_LOSS_NAME, unscaled, is_loss=True)
        if capture is not None:
            done = set() if capture is self._capture else capture.models_with_gradients
            for label in self._models.labels() - done:
                self._hook_gradients(capture, label)

    def after_backward(self) -> None:
        while self._gradient_hooks:
            self._gradient_hooks.pop().remove()
        if capture := self._capture or self._unanswered:
            capture.backward_passes += 1
        if self._capture is not None or (capture is not None and not self._awaits_backward(capture)):
            self._hand_over_unanswered()
        self._judge(has_gradients=True)

    def after_optimizer(self, optimizer: Any) -> None:
        """A generator's pass runs through the discriminator too, and that gradient is thrown away."""
        if self._capture is not None and self._capture.gradients:
            stepped = {id(parameter) for group in optimizer.param_groups for parameter in group["params"]}
            names = (f"gradient/{name}" for name, each in self._models.parameters() if id(each) in stepped)
            self._capture.applied |= self._capture.gradients.intersection(names)

    def end(self) -> None:
        if not self._is_judged:
            self._scale = None
            self._judge(has_gradients=False)
        capture, self._capture = self._capture, None
        if capture is None:
            return
        if capture.step.mode in (Mode.EVAL, Mode.PREDICT) or not self._awaits_backward(capture):
            self._hand_over(capture)
        else:
            self._hand_over_unanswered()
            self._unanswered = capture

    def close(self) -> None:
        self.end()
        self._hand_over_unanswered()
        self._log.close()
        self._blocks.close()

    def _numbered(self, prefix: str, value: Any) -> Iterator[tuple[str, torch.Tensor]]:
        """A layer that is called again in a step goes on counting."""
        for tensor in tensors.tensors_in(value):
            self._counts[prefix] += 1
            yield f"{prefix}{self._counts[prefix] - 1}", tensor

    def _awaits_backward(self, capture: Capture) -> bool:
        lacks_model = bool(capture.gradients) and not self._models.labels() <= capture.models_with_gradients
        return capture.backward_passes == 0 or (lacks_model and capture.backward_passes < _MOST_PASSES)

    def _hook_gradients(self, capture: Capture, label: str) -> None:
        def take(name: str, parameter: torch.Tensor, gradient: torch.Tensor | None) -> None:
            with self._faults.contained("save a gradient"):
                if gradient is not None:
                    # The earlier part is in .grad by now. A copy of our own could exhaust the GPU.
                    if name in capture.gradients and parameter.grad is not None:
                        gradient = parameter.grad.detach() + gradient.detach()
                    capture.add(name, gradient, self._scale or 1.0)
                    capture.gradients.add(name)
                    capture.models_with_gradients.add(label)

        for path, parameter in self._models.parameters({label}):
            name = f"gradient/{path}"
            if parameter.requires_grad and capture.selection.choice(name) and name not in capture.applied:
                self._gradient_hooks.append(parameter.register_hook(functools.partial(take, name, parameter)))

    def _hand_over_unanswered(self) -> None:
        capture, self._unanswered = self._unanswered, None
        if capture is not None:
            self._hand_over(capture)

    def _hand_over(self, capture: Capture) -> None:
        saved = capture.finish()
        if saved.step.names:
            self._log.add(saved)

    def _judge(self, has_gradients: bool) -> None:
        self._is_judged = True
        if self._watch is not None:
            parameters = self._models.parameters()
            if finding := self._watch.judge(self._step, parameters, self._scale, has_gradients):
                self._watch = None
                self._report(finding)

    def _report(self, finding: Finding) -> None:
        step = finding.step
        self._faults.note(
            f"step {step.number} is the first that is not finite, beginning with {finding.culprit()}."
        )
        self._log.add_finding(finding)
        # If the step was saved before, it is written again, in a copy that the writer does not hold.
        is_open = self._capture is not None and self._capture.step is step
        whole = step if is_open else step.copy()
        for row in finding.rows:
            whole.names.add(row.name)
            for reduction, number in zip(STATISTICS, row.statistics):
                whole.tensors[reduction.saved_name(row.name)] = float32_tensor((), [number])
        if not is_open:
            self._log.add(Saved(whole))


class GradientNorm:
    """Of what the optimiser gets after a saved step: accumulated, averaged, unscaled and not clipped."""

    def __init__(self, step: int) -> None:
        self.step = step
        self._norms: list[torch.Tensor] = []
        self._scale = 1.0

    def measure(self, models: Models, scaler: Any) -> None:
        self._norms = tensors.gradient_norms(parameter for _, parameter in models.parameters())
        self._scale = 1.0 if scaler is None else scaler.get_scale()

    def value(self) -> float | None:
        return math.hypot(*tensors.fetched(self._norms)) / self._scale if self._norms else None
