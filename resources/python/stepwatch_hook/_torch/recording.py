"""Saves the tensors of the steps that the hook config asks for, and of the first that is not finite."""

from __future__ import annotations

import functools
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator
from typing import Any

import torch

from .._config import Config
from .._faults import Faults
from .._first_nan import STATISTICS, Finding
from .._schedule import Mode, Steps
from .._spool import BlockPool, Spool
from .._tensor import float32_tensor
from .._trial import Step
from . import tensors
from .capture import Capture, Saved, Selection
from .exchange import Exchange
from .gradient_scales import GradientScales
from .models import Models
from .nan_watch import NanWatch
from .outputs import TensorLog
from .parameters import Parameter, tensor_ids_of
from .scaling import UNKNOWN_SCALE_NOTE, Scale

# What backward() was called on, for a loss that no module made. The `losses` collection matches it.
_LOSS_NAME = "loss_output_0"
_MOST_CALLS_AFTER_MODEL = 100
# How long a step waits for the gradients of a further model, such as a GAN's generator.
_MOST_PASSES = 4
# How many saved steps may wait for the pass that averages a sharded model's gradients.
_MOST_HELD = 16


class Recording:
    """Without a `log`, it only measures this rank's shards for the rank that saves."""

    def __init__(
        self, config: Config, models: Models, log: TensorLog | None, exchange: Exchange, faults: Faults
    ) -> None:
        self.exchange = exchange
        self.scales = GradientScales()
        self._collections = config.collections
        self._saves_compact_histograms = config.saves_compact_histograms
        self._models = models
        self._log = log
        self._faults = faults
        self._watch = NanWatch(exchange, self.scales) if config.catches_first_nan else None
        self._selections: dict[tuple[bool, ...], Selection] = {}
        self._blocks = BlockPool()
        self._step = Step(0, Mode.TRAIN, 0, 0, 0)
        self._is_watched = False
        self._is_judged = True
        self._capture: Capture | None = None
        # An earlier step that the next backward pass belongs to as well, as when a model is called twice.
        self._unanswered: Capture | None = None
        # Steps that wait for sharded gradients, and those behind them, so that all are written in order.
        self._held: deque[Capture] = deque()
        self._counts: Counter[str] = Counter()
        self._gradient_hooks: list[Any] = []
        self._arrivals: dict[str, list[Callable[[], bool]]] = {}
        self._scale = Scale()
        self._passes = 0

    @property
    def saves(self) -> bool:
        return self._capture is not None

    @property
    def needs_layers(self) -> bool:
        return self._log is not None and (self._capture is not None or self._watch is not None)

    @property
    def needs_backward(self) -> bool:
        return self._is_watched or bool(self._open_captures())

    @property
    def moment(self) -> str:
        """The same on all ranks, even if one has evaluated by itself."""
        return str(self._passes)

    def begin(self, steps: Steps) -> None:
        self._is_watched = False
        due = tuple(each.is_due(steps.mode, steps.mode_step) for each in self._collections)
        if not any(due) and self._watch is None:
            return
        parameters = self._models.parameters() if any(due) or self._log is None else []
        if self._log is None and not any(each.is_sharded for each in parameters):
            return
        self._step = Step(*steps, time.time(), spool=Spool(self._blocks))
        self._counts.clear()
        self._models.refresh_names()
        if self._watch is not None:
            self._watch.begin()
            self._is_watched, self._is_judged = True, False
        if any(due):
            if due not in self._selections:
                chosen = (each for each, is_due in zip(self._collections, due) if is_due)
                exports = self._log is not None and self._log.exports
                self._selections[due] = Selection(chosen, exports, self._saves_compact_histograms)
            self._capture = Capture(self._step, self._selections[due], self.exchange, self._faults)
            for parameter in parameters:
                self._capture.add_shard(parameter.name, parameter.value)

    def cannot_see_layers(self, reason: str) -> None:
        is_asked = self._capture is not None and self._capture.selection.asks_for_layers
        if self._log is not None and (self._watch is not None or is_asked):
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
                self._watch.observe(full_name, tensors.Values(tensor), is_input=True)
        for full_name, tensor in self._numbered(f"{name}_output_", outputs):
            if self._capture is not None:
                self._capture.add(full_name, tensor)
            if self._watch is not None:
                self._watch.observe(full_name, tensors.Values(tensor), is_loss=is_loss)

    def after_forward(self) -> None:
        if self._capture is not None:
            self._share(self._capture, "parameters")

    def before_backward(self, scale: Scale) -> None:
        self._scale = scale
        self.scales.before_backward(self._models.parameters(), scale)
        capture = self._capture or self._unanswered
        if scale.loss is not None:
            if capture is not None and not capture.has_loss:
                capture.add(_LOSS_NAME, scale.loss.tensor, scale.loss.scale)
            if self._watch is not None and self._is_watched:
                self._watch.observe(_LOSS_NAME, scale.loss, is_loss=True)
        if scale.factor is None:
            self._faults.note(UNKNOWN_SCALE_NOTE)
            return
        if capture is not None:
            done = set() if capture is self._capture else capture.models_with_gradients
            for label in self._models.labels() - done:
                self._hook_gradients(capture, label, scale.factor)
        for label in {label for each in self._open_captures() for label in each.unsynced_models}:
            self._arrivals[label] = [each.watch_gradient() for each in self._sharded(label)]

    def after_backward(self) -> None:
        while self._gradient_hooks:
            self._gradient_hooks.pop().remove()
        if self.scales:
            self.scales.after_backward()
        self.after_forward()  # which is not heard for a compiled call
        self._passes += 1
        self._take_sharded_gradients()
        if capture := self._capture or self._unanswered:
            capture.backward_passes += 1
        if self._capture is not None or (capture is not None and not self._awaits_backward(capture)):
            self._hand_over_unanswered()
        self._write_held(_MOST_HELD)
        self._judge(self._scale)

    def after_optimizer(self, optimizer: Any) -> None:
        """A generator's pass runs through the discriminator too, and that gradient is thrown away."""
        if not self.scales:
            return
        stepped = tensor_ids_of(optimizer)
        self.scales.after_optimizer(stepped)
        if self._capture is not None and self._capture.gradients:
            names = (each.gradient_name for each in self._models.parameters() if id(each.tensor) in stepped)
            self._capture.applied |= self._capture.gradients.intersection(names)

    def end(self) -> None:
        if not self._is_judged:
            self._judge(None)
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
        self._write_held(0)
        if self._log is not None:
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

    def _open_captures(self) -> list[Capture]:
        return [each for each in (*self._held, self._unanswered, self._capture) if each is not None]

    def _sharded(self, label: str) -> list[Parameter]:
        return [each for each in self._models.parameters({label}) if each.is_sharded]

    def _share(self, capture: Capture, what: str) -> None:
        capture.share(f"{self.moment}/{capture.step.mode.name}/{capture.step.mode_step}/{what}")

    def _hook_gradients(self, capture: Capture, label: str, scale: float) -> None:
        def take(parameter: Parameter, gradient: torch.Tensor | None) -> None:
            with self._faults.contained("save a gradient"):
                name = parameter.gradient_name
                # The earlier part is in .grad by now. A copy of our own could exhaust the GPU.
                earlier = parameter.tensor.grad if name in capture.gradients else None
                if earlier is not None and self.scales.will_be_mixed(parameter):
                    self._faults.note(UNKNOWN_SCALE_NOTE)
                elif gradient is not None:
                    capture.add(name, gradient, scale, earlier)
                    capture.gradients.add(name)
                    capture.models_with_gradients.add(label)

        for parameter in self._models.parameters({label}):
            if not _wants_gradient(capture, parameter):
                continue
            if not parameter.is_sharded:
                hook = functools.partial(take, parameter)
                self._gradient_hooks.append(parameter.tensor.register_hook(hook))
            elif label not in capture.models_with_gradients:
                capture.unsynced_models.add(label)
            else:  # a further pass of the same step
                self._arrivals.setdefault(label, []).append(parameter.watch_gradient())

    def _take_sharded_gradients(self) -> None:
        arrivals, self._arrivals = self._arrivals, {}
        for label, checks in sorted(arrivals.items()):
            if self._scale.factor is None or not any(has_arrived() for has_arrived in checks):
                continue
            for capture in self._open_captures():
                if capture is self._capture or label in capture.unsynced_models:
                    capture.unsynced_models.discard(label)
                    for each in self._sharded(label):
                        if _wants_gradient(capture, each):
                            self._take_sharded_gradient(capture, each, label)
                    self._share(capture, f"gradients/{label}")

    def _take_sharded_gradient(self, capture: Capture, parameter: Parameter, label: str) -> None:
        if (factor := self.scales.factor_of(parameter)) is not None:
            capture.add_shard(parameter.gradient_name, parameter.gradient, factor)
            capture.gradients.add(parameter.gradient_name)
            capture.models_with_gradients.add(label)
        elif self.scales.was_reached(parameter):
            self._faults.note(UNKNOWN_SCALE_NOTE)

    def _hand_over_unanswered(self) -> None:
        capture, self._unanswered = self._unanswered, None
        if capture is not None:
            self._hand_over(capture)

    def _hand_over(self, capture: Capture) -> None:
        self._held.append(capture)
        self._write_held(_MOST_HELD)

    def _write_held(self, most_kept: int) -> None:
        while self._held and (len(self._held) > most_kept or not self._held[0].unsynced_models):
            saved = self._held.popleft().finish()
            if saved is not None and self._log is not None:
                self._log.add(saved)

    def _judge(self, scale: Scale | None) -> None:
        self._is_judged = True
        if self._watch is not None and self._is_watched:
            finding = self._watch.judge(self.moment, self._step, self._models.parameters(), scale)
            if finding is not None and self._log is not None:
                self._report(finding, self._log)
                self._stop_watching()

    def _stop_watching(self) -> None:
        watch, self._watch = self._watch, None
        if watch is not None:
            watch.close()

    def _report(self, finding: Finding, log: TensorLog) -> None:
        step = finding.step
        self._faults.note(
            f"step {step.train_step} is the first that is not finite, beginning with {finding.culprit()}."
        )
        log.add_finding(finding)
        # If the step was saved before, it is written again, in a copy that the writer does not hold.
        is_open = any(each.step is step for each in self._open_captures())
        whole = step if is_open else step.copy()
        for row in finding.rows:
            whole.names.add(row.name)
            for reduction, number in zip(STATISTICS, row.statistics):
                whole.tensors[reduction.saved_name(row.name)] = float32_tensor((), [number])
        if not is_open:
            log.add(Saved(whole))


def _wants_gradient(capture: Capture, parameter: Parameter) -> bool:
    name = parameter.gradient_name
    return (
        parameter.tensor.requires_grad
        and bool(capture.selection.choice(name))
        and name not in capture.applied
    )
