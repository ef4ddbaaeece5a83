"""The places where the hook hears from PyTorch.

Nothing stays on a model or a tensor between calls, so copying, pickling and scripting a model work as ever.
"""

from __future__ import annotations

import functools
import time
import warnings
from collections.abc import Callable
from typing import Any, Protocol

import torch
from torch.nn.modules import module as modules
from torch.optim import optimizer as optimizers
from torch.utils.data import dataloader

from .._faults import Faults


class Listener(Protocol):
    def before_module(self, module: torch.nn.Module) -> None: ...
    def after_module(self, module: torch.nn.Module, inputs: Any, outputs: Any) -> None: ...
    def scaled(self, scaler: Any, loss: Any) -> None: ...
    def before_backward(self, roots: Any) -> None: ...
    def after_backward(self) -> None: ...
    def before_optimizer(self, optimizer: Any) -> None: ...
    def after_optimizer(self, optimizer: Any) -> None: ...
    def waited_for_data(self, name: str, start: float, loader: Any) -> None: ...


class GlobalHook:
    """One of PyTorch's hooks on all modules. Any such hook slows every call, so it is on only when needed."""

    def __init__(self, register: Callable[[Any], Any], hook: Callable[..., None]) -> None:
        handle = register(hook)
        # Under a new key each time, compiled code would be compiled again and again.
        self._hooks, self._key, self._hook = handle.hooks_dict_ref(), handle.id, hook
        self.switch(False)

    def switch(self, is_on: bool) -> None:
        if is_on:
            self._hooks[self._key] = self._hook
        else:
            self._hooks.pop(self._key, None)


class Probes:
    def __init__(self, listener: Listener, faults: Faults) -> None:
        self._listener = listener
        self._faults = faults
        self._is_listening = True
        self._undo: list[Callable[[], object]] = []

        # The compiler traces these two, and must find nothing in them: it could not even break the graph.
        def before_module(module: torch.nn.Module, _: Any) -> None:
            if not torch.compiler.is_compiling():
                self.tell(listener.before_module, module)

        def after_module(module: torch.nn.Module, inputs: Any, outputs: Any) -> None:
            if not torch.compiler.is_compiling():
                self.tell(listener.after_module, module, inputs, outputs)

        self.calls = GlobalHook(modules.register_module_forward_pre_hook, before_module)
        self.results = GlobalHook(modules.register_module_forward_hook, after_module)
        warnings.filterwarnings("ignore", "Using `torch.compile.module.` when there are global hooks")
        self._listen_to_training()
        self._listen_to_loaders()
        self.calls.switch(True)

    def tell(self, callback: Callable[..., None], *arguments: Any) -> None:
        if self._is_listening:
            try:
                callback(*arguments)
            except Exception as error:
                self._faults.report(f"follow the training ({callback.__name__})", error)

    def when_call_ends(self, module: torch.nn.Module, callback: Callable[[], None]) -> None:
        """For the call that is under way, however it ends."""

        def once(*_: Any) -> None:
            handle.remove()
            self.tell(callback)

        handle = module.register_forward_hook(once, always_call=True)

    def remove(self) -> None:
        self._is_listening = False
        self.calls.switch(False)
        self.results.switch(False)
        while self._undo:
            self._undo.pop()()

    def _wrap(self, owner: Any, name: str, wrapper: Callable[..., Any]) -> None:
        original = getattr(owner, name)

        @functools.wraps(original)
        def wrapped(*arguments: Any, **keywords: Any) -> Any:
            return wrapper(original, *arguments, **keywords)

        installed = _uncompiled(wrapped)
        setattr(owner, name, installed)

        def unwrap() -> None:
            if getattr(owner, name) is installed:  # else somebody has wrapped ours, which passes through
                setattr(owner, name, original)

        self._undo.append(unwrap)

    def _listen_to_training(self) -> None:
        listener = self._listener

        def backward(original: Callable[..., Any], tensors: Any, *arguments: Any, **keywords: Any) -> Any:
            self.tell(listener.before_backward, tensors)
            try:
                return original(tensors, *arguments, **keywords)
            finally:
                self.tell(listener.after_backward)

        def scale(original: Callable[..., Any], scaler: Any, outputs: Any) -> Any:
            self.tell(listener.scaled, scaler, outputs)
            return original(scaler, outputs)

        self._wrap(torch.autograd, "backward", backward)
        self._wrap(torch.amp.GradScaler, "scale", scale)
        before = _uncompiled(lambda optimizer, *_: self.tell(listener.before_optimizer, optimizer))
        after = _uncompiled(lambda optimizer, *_: self.tell(listener.after_optimizer, optimizer))
        self._undo.append(optimizers.register_optimizer_step_pre_hook(before).remove)
        self._undo.append(optimizers.register_optimizer_step_post_hook(after).remove)

    def _listen_to_loaders(self) -> None:
        def timed(name: str, original: Callable[[Any], Any], loader: Any) -> Any:
            start = time.time()
            try:
                return original(loader)
            finally:
                self.tell(self._listener.waited_for_data, name, start, loader)

        self._wrap(dataloader.DataLoader, "__iter__", functools.partial(timed, "DataLoaderIter::Start"))
        self._wrap(
            dataloader._BaseDataLoaderIter, "__next__", functools.partial(timed, "DataLoaderIter::GetNext")
        )


def _uncompiled(function: Callable[..., Any]) -> Any:
    """As torch.compiler.disable, which takes a second to import and so is put off until the first call."""
    return torch._disable_dynamo(function)
