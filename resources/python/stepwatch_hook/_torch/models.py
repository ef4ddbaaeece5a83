"""Which modules are recorded, what they are called, and which call begins a step."""

from __future__ import annotations

import gc
import inspect
import weakref
from collections.abc import Iterator
from typing import Any

import torch

_WRAPPED_ATTRIBUTE = {
    "OptimizedModule": "_orig_mod",
    "DistributedDataParallel": "module",
    "DataParallel": "module",
}


def unwrapped(module: torch.nn.Module) -> torch.nn.Module:
    while attribute := _WRAPPED_ATTRIBUTE.get(type(module).__name__):
        module = getattr(module, attribute)
    return module


def why_opaque(module: torch.nn.Module) -> str:
    """Why the calls of its layers cannot be heard; empty if they can."""
    for part in module.modules():
        if type(part).__name__ == "OptimizedModule" or part._compiled_call_impl is not None:
            return "they run inside torch.compile"
        if isinstance(part, torch.jit.ScriptModule):
            return "they run inside TorchScript"
        if isinstance(part, torch.nn.DataParallel) and len(part.device_ids) > 1:
            return "DataParallel runs copies of them"
    return ""


def _owner_on_stack(module: torch.nn.Module) -> torch.nn.Module:
    """Lightning, for one, calls a method of the model, which calls the model's parts."""
    frame = inspect.currentframe()
    while frame is not None:
        if frame.f_code.co_varnames[:1] == ("self",):
            caller = frame.f_locals.get("self")
            if isinstance(caller, torch.nn.Module) and any(part is module for part in caller.modules()):
                module = unwrapped(caller)
        frame = frame.f_back
    return module


class Models:
    """Holds no model alive. Until one is attached by name, it adopts those that it sees training."""

    def __init__(self) -> None:
        self._roots: list[weakref.ref[torch.nn.Module]] = []
        self._entry: weakref.ref[torch.nn.Module] | None = None
        self._is_automatic = True
        self._may_change_entry = True
        # By id, since a module may compare in ways of its own. The reference tells that the id is still its.
        self._seen: dict[int, weakref.ref[torch.nn.Module]] = {}
        self._names: dict[int, str] = {}

    def __bool__(self) -> bool:
        return bool(self._live_roots())

    def attach(self, model: torch.nn.Module) -> None:
        if self._is_automatic or not self:
            self._is_automatic = False
            self._start_with(unwrapped(model), unwrapped(model))
        else:
            self._add(unwrapped(model))

    def begins_step(self, called: torch.nn.Module) -> bool:
        module = unwrapped(called)
        if self._entry is not None and self._entry() is module:
            self._may_change_entry = False
            return True
        if self._roots and self._roots[0]() is module:  # so far only its parts were called
            self._entry = weakref.ref(module)
            return True
        is_seen = id(module) in self._seen and self._seen[id(module)]() is module
        if (is_seen and not self._may_change_entry) or not torch.is_grad_enabled():
            return False
        self._mark_seen(module)
        if not any(parameter.requires_grad for parameter in module.parameters()):
            return False
        if self._may_change_entry and (self._is_automatic or self._holds(module)):
            self._may_change_entry = False
            if self._is_automatic:
                self._start_with(_owner_on_stack(module), module)
            self._entry = weakref.ref(module)
            return True
        if self._is_automatic and not self._holds(module):
            self._add(module)
        return False

    def missed_step(self) -> None:
        """A backward pass came with no forward before it, so another module may have taken over."""
        self._may_change_entry = True

    def find_by(self, optimizer: Any) -> None:
        """For a model that is only ever called inside compiled code."""
        trained = {id(parameter) for group in optimizer.param_groups for parameter in group["params"]}

        def rank(module: torch.nn.Module) -> tuple[int, int]:
            return len(trained.intersection(map(id, module.parameters()))), len(list(module.modules()))

        modules = [
            each
            for each in gc.get_objects()
            if issubclass(type(each), torch.nn.Module)
            and not issubclass(type(each), torch.fx.GraphModule)
            and "_modules" in vars(each)
        ]
        if modules and rank(best := max(modules, key=rank))[0] > 0:
            self._start_with(unwrapped(best), unwrapped(best))

    def parameters(self) -> list[tuple[str, torch.Tensor]]:
        return [
            (f"{label}_{path.replace('_orig_mod.', '')}", parameter)
            for label, root in self._labelled_roots()
            for path, parameter in root.named_parameters()
        ]

    def refresh_names(self) -> None:
        """Layers may have been replaced since the last time."""
        self._names = {}
        for place, (label, root) in enumerate(self._labelled_roots()):
            for path, module in root.named_modules(prefix=label if place > 0 else ""):
                self._names.setdefault(id(module), path or label)

    def name_of(self, module: torch.nn.Module) -> str | None:
        if isinstance(module, torch.nn.modules.loss._Loss):
            return type(module).__name__
        return self._names.get(id(module))

    def _live_roots(self) -> list[torch.nn.Module]:
        return [root for reference in self._roots if (root := reference()) is not None]

    def _labelled_roots(self) -> Iterator[tuple[str, torch.nn.Module]]:
        classes: list[str] = []
        for root in self._live_roots():
            classes.append(name := root._get_name())
            yield name if classes.count(name) == 1 else f"{name}{classes.count(name)}", root

    def _holds(self, module: torch.nn.Module) -> bool:
        return any(part is module for root in self._live_roots() for part in root.modules())

    def _start_with(self, root: torch.nn.Module, entry: torch.nn.Module) -> None:
        self._roots, self._entry, self._seen = [], weakref.ref(entry), {}
        self._add(root)

    def _add(self, root: torch.nn.Module) -> None:
        if not self._holds(root):
            self._roots = [*map(weakref.ref, self._live_roots()), weakref.ref(root)]
            for module in root.modules():
                self._mark_seen(module)

    def _mark_seen(self, module: torch.nn.Module) -> None:
        seen, key = self._seen, id(module)
        seen[key] = weakref.ref(module, lambda _: seen.pop(key, None))
