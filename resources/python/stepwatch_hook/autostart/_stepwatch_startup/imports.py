"""Runs code as soon as a script has imported a module."""

from __future__ import annotations

import sys

TYPE_CHECKING = False  # typing is slow to import.
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from importlib.machinery import ModuleSpec
    from types import ModuleType


class _Watcher:
    """A finder that leaves the finding to the others."""

    def __init__(self) -> None:
        self.callbacks: dict[str, list[Callable[[ModuleType], None]]] = {}
        self._searched: set[str] = set()

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in self.callbacks or name in self._searched:
            return None
        import contextlib
        import importlib.machinery
        import importlib.util

        callbacks = self.callbacks[name]

        class Loader(importlib.machinery.SourceFileLoader):
            def exec_module(self, module: ModuleType) -> None:
                super().exec_module(module)
                for callback in callbacks:
                    with contextlib.suppress(Exception):
                        callback(module)

        self._searched.add(name)
        try:
            spec = importlib.util.find_spec(name)
        finally:
            self._searched.discard(name)
        if spec is not None and isinstance(spec.loader, importlib.machinery.SourceFileLoader):
            spec.loader = Loader(spec.loader.name, spec.loader.path)
        return spec


_watcher = _Watcher()


def after_import(name: str, callback: Callable[[ModuleType], None]) -> None:
    """Calls `callback` with the module once its body has run. What the callback raises is dropped."""
    if not _watcher.callbacks:
        sys.meta_path.insert(0, _watcher)
    _watcher.callbacks.setdefault(name, []).append(callback)
