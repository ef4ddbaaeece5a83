"""The modules that stand between a script and its model, and are to show in no name."""

from __future__ import annotations

from collections.abc import Iterator

import torch

# FSDP1, activation checkpointing and offloading, TorchRec, and torch.compile.
_TELLING_ATTRIBUTES = (
    "_fsdp_wrapped_module",
    "_checkpoint_wrapped_module",
    "_dmp_wrapped_module",
    "_orig_mod",
)
# These call it `module`, as any model might.
_PLAIN_WRAPPERS = ("DistributedDataParallel", "DataParallel", "DeepSpeedEngine")


def is_fsdp1(module: torch.nn.Module) -> bool:
    return "_fsdp_wrapped_module" in module._modules


def inside(module: torch.nn.Module) -> torch.nn.Module | None:
    """None if it is no wrapper."""
    children = module._modules
    for attribute in _TELLING_ATTRIBUTES:
        if attribute in children:
            return children[attribute]
    return module.module if type(module).__name__ in _PLAIN_WRAPPERS else None


def unwrapped(module: torch.nn.Module) -> torch.nn.Module:
    while (inner := inside(module)) is not None:
        module = inner
    return module


def named_parts(model: torch.nn.Module, prefix: str = "") -> Iterator[tuple[str, torch.nn.Module]]:
    """As `named_modules`, but what a wrapper holds has the wrapper's path."""
    known: dict[str, tuple[str, torch.nn.Module | None]] = {}
    for full_path, module in model.named_modules():
        path = prefix
        if full_path:
            parent, _, name = full_path.rpartition(".")
            path, wrapped = known.get(parent, (parent, None))
            if module is not wrapped:
                path = f"{path}.{name}" if path else name
        known[full_path] = path, inside(module)
        yield path, module
