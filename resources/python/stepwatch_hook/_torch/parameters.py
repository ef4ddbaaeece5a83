"""A model's parameters as its author knows them, and what this rank holds of each under FSDP."""

from __future__ import annotations

import functools
import weakref
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

import torch

from .tensors import is_spread
from .wrappers import is_fsdp1, named_parts

if TYPE_CHECKING:
    # By a layer's id and the name in it, what makes the parameter from its full name. None for a tied one.
    _Managed = dict[int, dict[str, Callable[[str], "Parameter"] | None]]
    _Holders = Callable[[Any, tuple[Any, ...]], tuple[int, ...]]


class Shard(NamedTuple):
    local: torch.Tensor
    shape: tuple[int, ...]  # of the whole
    ranks: tuple[int, ...] = ()  # those whose shards make up the whole, ascending; none if this is all of it


def whole(tensor: torch.Tensor) -> Shard:
    return Shard(tensor, () if tensor.is_nested else tuple(tensor.shape))


class Parameter:
    """An ordinary one."""

    # Whether its gradient exists only once a backward pass has averaged and scattered it.
    is_sharded = False

    def __init__(self, tensor: torch.Tensor, name: str) -> None:
        self.name = name
        self.gradient_name = f"gradient/{name}"
        self.tensor = tensor  # the one that an optimiser knows

    @property
    def size(self) -> int:
        """Of the whole."""
        return int(getattr(self.tensor, "ds_numel", self.tensor.numel()))

    def value(self) -> Shard:
        if hasattr(self.tensor, "ds_numel") and self.tensor.numel() != self.tensor.ds_numel:
            raise TypeError("DeepSpeed's ZeRO stage 3 has partitioned it")
        return self._shard_of(self.tensor)

    def gradient(self) -> Shard | None:
        gradient = self._stored_gradient()
        return None if gradient is None else self._shard_of(gradient)

    def has_gradient(self) -> bool:
        return self._stored_gradient() is not None

    def watch_gradient(self) -> Callable[[], bool]:
        """The function tells whether a new one has arrived since."""
        if (before := self._stored_gradient()) is None:
            return self.has_gradient
        reference, version = weakref.ref(before), _version_of(before)
        return lambda: (
            (now := self._stored_gradient()) is not None
            and (now is not reference() or _version_of(now) != version)
        )

    def _stored_gradient(self) -> torch.Tensor | None:
        return self.tensor.grad

    def _shard_of(self, tensor: torch.Tensor) -> Shard:
        return whole(tensor)


class _MeshParameter(Parameter):
    """A DTensor, as in FSDP2 and tensor parallelism."""

    is_sharded = True

    def __init__(self, tensor: torch.Tensor, holders: _Holders, name: str) -> None:
        super().__init__(tensor, name)
        self._holders = holders

    def _shard_of(self, tensor: torch.Tensor) -> Shard:
        ranks = self._holders(tensor.device_mesh, tensor.placements)
        return Shard(tensor._local_tensor, tuple(tensor.shape), ranks if len(ranks) > 1 else ())


class _FlatParameter(Parameter):
    """A stretch of the one tensor into which FSDP1 has flattened the parameters of a unit."""

    is_sharded = True

    def __init__(self, flat: Any, index: int, ranks: tuple[int, ...], name: str) -> None:
        super().__init__(flat if flat._params is None else flat._params[index], name)
        self._flat, self._index, self._ranks = flat, index, ranks

    @property
    def size(self) -> int:
        return int(self._flat._shapes[self._index].numel())

    def value(self) -> Shard:
        return self._shard_of(self._own_part())

    def _own_part(self) -> torch.Tensor:
        # Once the model has been called, the flat parameter itself is at times the gathered one.
        return getattr(self._flat, "_local_shard", self._flat)

    def _stored_gradient(self) -> torch.Tensor | None:
        gradient = self._flat.grad
        # Under no_sync() it is this rank's own, and of the full size.
        return gradient if gradient is not None and gradient.shape == self._own_part().shape else None

    def _shard_of(self, tensor: torch.Tensor) -> Shard:
        if self._flat._param_extensions[self._index] is not None:
            raise TypeError("FSDP1 has sharded a tensor that was sharded already")
        place, shape = self._flat._shard_param_infos[self._index], tuple(self._flat._shapes[self._index])
        local = tensor.detach().narrow(0, place.offset_in_shard or 0, place.numel_in_shard or 0)
        if len(self._ranks) > 1:
            return Shard(local, shape, self._ranks)
        return whole(local.view(shape))


def tensor_ids_of(optimizer: Any) -> set[int]:
    return {id(tensor) for group in optimizer.param_groups for tensor in group["params"]}


def parameters_of(model: torch.nn.Module, wrapper: torch.nn.Module | None, label: str) -> Iterator[Parameter]:
    """In the order of the unsharded model. `wrapper` is the FSDP1 module around it, if there is one."""
    modules = list(named_parts(model))
    # What FSDP has put into a layer depends on the moment: a shard, the gathered tensor, or nothing.
    managed: _Managed = defaultdict(dict)
    holders = functools.lru_cache(None)(_holders_on_mesh)
    for unit in (wrapper, *(module for _, module in modules)):
        if unit is not None and is_fsdp1(unit) and unit._handle is not None:
            _add_flattened(unit._handle, managed)
        elif hasattr(type(unit), "_get_fsdp_state"):
            _add_on_mesh(unit, holders, managed)
    seen = set()
    for path, module in modules:
        prefix = f"{label}_{path}." if path else f"{label}_"
        own = managed.get(id(module), {})
        yield from (make(prefix + name) for name, make in own.items() if make is not None)
        for name, tensor in module._parameters.items():
            if name in own or tensor is None or id(tensor) in seen or torch.nn.parameter.is_lazy(tensor):
                continue
            seen.add(id(tensor))
            if is_spread(tensor):
                yield _MeshParameter(tensor, holders, prefix + name)
            elif not getattr(tensor, "_fsdp_flattened", False):
                yield Parameter(tensor, prefix + name)


def _add_flattened(handle: Any, managed: _Managed) -> None:
    flat = handle.flat_param
    ranks: tuple[int, ...] = ()
    for info in (*flat._param_infos, *flat._shared_param_infos):
        managed[id(info.module)][info.param_name] = None
    if handle.uses_sharded_strategy:
        if not torch.distributed.is_initialized():  # the script has parted the ranks
            return
        ranks = tuple(sorted(torch.distributed.get_process_group_ranks(handle.process_group)))
    for index, info in enumerate(flat._param_infos):
        managed[id(info.module)][info.param_name] = functools.partial(_FlatParameter, flat, index, ranks)


def _add_on_mesh(unit: Any, holders: _Holders, managed: _Managed) -> None:
    state = unit._get_fsdp_state()
    # Later versions of PyTorch have several groups to a unit.
    groups = state._fsdp_param_groups if hasattr(state, "_fsdp_param_groups") else [state._fsdp_param_group]
    for parameter in (each for group in groups if group is not None for each in group.fsdp_params):
        info = parameter._module_info
        for module, name in zip(info.shared_modules, info.shared_param_names):
            managed[id(module)][name] = None
        make = functools.partial(_MeshParameter, parameter.sharded_param, holders)
        managed[id(info.module)][info.param_name] = make


def _holders_on_mesh(mesh: Any, placements: tuple[Any, ...]) -> tuple[int, ...]:
    if any(placement.is_partial() for placement in placements):
        raise TypeError("it is a DTensor that has yet to be summed over devices")
    places = zip(placements, mesh.get_coordinate())
    own = tuple(place if placement.is_replicate() else slice(None) for placement, place in places)
    return tuple(sorted(mesh.mesh[own].flatten().tolist()))


def _version_of(gradient: torch.Tensor) -> tuple[int, int]:
    return gradient._version, (gradient._local_tensor if is_spread(gradient) else gradient)._version
