"""Notes the settings that a script hands to its trainer or its tracker, which no plain file may have.

Each library has a method that receives them and soon returns. That is wrapped, and the settings are read
after it. Every Python of the job imports this module, so the rest waits until such a library is loaded.
"""

from __future__ import annotations

import os

from .imports import after_import

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType


def start() -> None:
    if not os.environ.get("STEPWATCH_RUN_DIR"):
        return
    _watch("transformers.trainer_callback", "CallbackHandler", ["on_train_begin"], "read_hugging_face")
    for package in ("lightning.pytorch", "pytorch_lightning"):
        _watch(f"{package}.strategies.strategy", "Strategy", ["on_train_start"], "read_lightning")
    setters = ["_update", "__setitem__", "__setattr__", "setdefaults", "update_locked"]
    _watch("wandb.sdk.wandb_config", "Config", setters, "read_wandb")
    _watch("mlflow.tracking.client", "MlflowClient", ["log_param", "log_batch"], "read_mlflow")


def _watch(module_name: str, class_name: str, methods: list[str], reader: str) -> None:
    def wrap(module: ModuleType) -> None:
        from . import settings_readers

        owner = getattr(module, class_name)
        for method in methods:
            settings_readers.call_after(owner, method, getattr(settings_readers, reader))

    after_import(module_name, wrap)
