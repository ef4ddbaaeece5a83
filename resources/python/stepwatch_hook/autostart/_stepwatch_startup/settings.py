"""Notes the settings that a script hands to its trainer or its tracker, which no plain file may have.

Each library has a method that receives them and soon returns. That is wrapped, and the settings are read
after it. Every Python of the job imports this module, so the rest waits until such a library is loaded.
The same way, `tracker_copies` hears what the job stores in a tracker's database, and of its images.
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
    _watch("mlflow.tracking.client", "MlflowClient", ["create_run"], "read_mlflow_run")
    _watch("dvclive.live", "Live", ["log_params"], "read_dvclive")
    mlflow_store = "mlflow.store.tracking.sqlalchemy_store"
    writers = ["log_metric", "log_param", "set_tag", "log_batch"]
    _watch(mlflow_store, "SqlAlchemyStore", writers, "copy_mlflow", "tracker_copies")
    _watch(mlflow_store, "SqlAlchemyStore", ["create_run"], "copy_mlflow_run", "tracker_copies")
    mlflow_files = "mlflow.store.artifact.local_artifact_repo"
    _watch(mlflow_files, "LocalArtifactRepository", ["log_artifact"], "link_mlflow_image", "tracker_copies")
    _watch("dvclive.plots.image", "Image", ["dump"], "copy_dvclive_image", "tracker_copies")
    _watch("trackio.run", "Run", ["_write_logs_to_sqlite"], "copy_trackio", "tracker_copies")


def _watch(
    module_name: str, class_name: str, methods: list[str], reader: str, part: str = "settings_readers"
) -> None:
    def wrap(module: ModuleType) -> None:
        from . import settings_readers

        readers = __import__(f"{__package__}.{part}", fromlist=[reader])
        owner = getattr(module, class_name)
        for method in methods:
            settings_readers.call_after(owner, method, getattr(readers, reader))

    after_import(module_name, wrap)
