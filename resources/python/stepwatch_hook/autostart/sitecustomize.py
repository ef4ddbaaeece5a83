"""With this folder on PYTHONPATH, Python attaches the hook as soon as a script has imported PyTorch."""

from __future__ import annotations

import contextlib
import importlib.machinery
import importlib.util
import os
import sys

TYPE_CHECKING = False  # Every Python of the job starts here, and typing is slow to import.
if TYPE_CHECKING:
    from collections.abc import Sequence
    from types import ModuleType


class _TorchWatcher:
    """A finder that leaves the finding to the others."""

    def __init__(self) -> None:
        self._is_searching = False

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> importlib.machinery.ModuleSpec | None:
        if name != "torch" or self._is_searching:
            return None
        self._is_searching = True
        try:
            spec = importlib.util.find_spec(name)
        finally:
            self._is_searching = False
        if spec is not None and isinstance(spec.loader, importlib.machinery.SourceFileLoader):
            spec.loader = _AttachingLoader(spec.loader.name, spec.loader.path)
        return spec


class _AttachingLoader(importlib.machinery.SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        try:
            from stepwatch_hook._attach import open_session

            open_session()
        except Exception as error:
            with contextlib.suppress(Exception):
                print(f"stepwatch_hook: cannot attach: {error}. Training goes on.", file=sys.stderr)


def _run_shadowed() -> None:
    """The interpreter may have a sitecustomize of its own, which this one hides."""
    here = os.path.dirname(os.path.abspath(__file__))
    others = [folder for folder in sys.path if os.path.abspath(folder) != here]
    spec = importlib.machinery.PathFinder.find_spec("sitecustomize", others)
    # That of another run's folder would come back to this one.
    if (
        spec is not None
        and spec.loader is not None
        and "stepwatch_hook" not in str(spec.origin).split(os.sep)
    ):
        sys.modules["sitecustomize"] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules["sitecustomize"])


sys.meta_path.insert(0, _TorchWatcher())
_run_shadowed()
