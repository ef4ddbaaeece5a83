"""From PyTorch's tensors to what is stored. Nothing here changes a tensor or joins a graph."""

from __future__ import annotations

import functools
import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

import torch

from .._reductions import Reduction
from .._tensor import Histogram, Layout
from .._trial import Step

# TensorFlow's numbers. Other floating types are stored as float32, which holds them exactly.
_DTYPES = {
    torch.float32: 1,
    torch.float64: 2,
    torch.int32: 3,
    torch.uint8: 4,
    torch.int16: 5,
    torch.int8: 6,
    torch.complex64: 8,
    torch.int64: 9,
    torch.bool: 10,
    torch.complex128: 18,
    torch.float16: 19,
}
_OPERATIONS: dict[str, Callable[[torch.Tensor], torch.Tensor]] = {
    "min": torch.min,
    "max": torch.max,
    "mean": torch.mean,
    # For one element PyTorch would print a warning.
    "std": lambda values: values.std() if values.numel() > 1 else values.new_full((), math.nan),
    "variance": lambda values: values.var() if values.numel() > 1 else values.new_full((), math.nan),
    "sum": torch.sum,
    "prod": torch.prod,
    "l1": lambda values: torch.linalg.vector_norm(values, 1),
    "l2": torch.linalg.vector_norm,
}
_CHUNK = 1 << 20


def tensors_in(value: Any) -> Iterator[torch.Tensor]:
    if isinstance(value, torch.Tensor):
        yield value
    elif isinstance(value, (tuple, list, Mapping)):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from tensors_in(item)


def plain(tensor: torch.Tensor) -> torch.Tensor:
    """Dense and detached. Raises for what has no values of its own in this process."""
    if hasattr(tensor, "placements"):
        raise TypeError("it is a DTensor, spread over several devices")
    if tensor.is_meta or tensor.is_nested or torch._C._functorch.is_functorch_wrapped_tensor(tensor):
        raise TypeError("it is a meta, nested or vmapped tensor")
    if tensor.is_cuda and torch.cuda.is_current_stream_capturing():
        raise TypeError("a CUDA graph is being captured")
    tensor = tensor.detach()
    return tensor if tensor.layout == torch.strided else tensor.to_dense()


def real(tensor: torch.Tensor) -> torch.Tensor:
    """In a type that statistics do not overflow or round away in."""
    if tensor.is_complex():
        return tensor.abs()
    return tensor if tensor.dtype in (torch.float32, torch.float64) else tensor.float()


def snapshot(tensor: torch.Tensor) -> torch.Tensor:
    dtype = tensor.dtype if tensor.dtype in _DTYPES else torch.float32
    return tensor.to("cpu", dtype, copy=True, memory_format=torch.contiguous_format).contiguous()


def spool(step: Step, name: str, tensor: torch.Tensor) -> None:
    """Copies it straight from its device into the step's record of it."""
    values = tensor if tensor.dtype in _DTYPES else tensor.float()
    flat = values.resolve_conj().resolve_neg().contiguous().as_strided((values.numel(),), (1,))
    source = flat.view(torch.uint8)

    def fill(offset: int, piece: memoryview) -> None:
        torch.frombuffer(piece, dtype=torch.uint8).copy_(source[offset : offset + len(piece)])

    step.spool_tensor(name, Layout(_DTYPES[values.dtype], tuple(values.shape), len(source)), fill)


def reduced(
    tensor: torch.Tensor, reductions: Iterable[Reduction]
) -> Iterator[tuple[Reduction, torch.Tensor]]:
    """The results stay on the tensor's device."""
    values = real(tensor)
    magnitudes = functools.lru_cache(None)(values.abs)
    extremes = functools.lru_cache(None)(values.aminmax)
    for reduction in reductions:
        operation, absolute = reduction
        if absolute and operation == "max":
            yield reduction, torch.maximum(extremes().min.abs(), extremes().max.abs())
        elif not absolute and operation in ("min", "max"):
            yield reduction, getattr(extremes(), operation)
        else:
            needs_abs = absolute and operation not in ("l1", "l2")
            yield reduction, _OPERATIONS[operation](magnitudes() if needs_abs else values)


def fetched(scalars: Sequence[torch.Tensor]) -> list[float]:
    """One copy for each device and type, however many there are."""
    places = defaultdict(list)
    for place, scalar in enumerate(scalars):
        places[scalar.device, scalar.dtype].append(place)
    numbers = [math.nan] * len(scalars)
    for group in places.values():
        for place, number in zip(group, torch.stack([scalars[place] for place in group]).tolist()):
            numbers[place] = number
    return numbers


def gradient_norms(parameters: Iterable[torch.Tensor]) -> list[torch.Tensor]:
    gradients = [parameter.grad for parameter in parameters if parameter.grad is not None]
    values = (each.coalesce().values() if each.is_sparse else each for each in gradients)
    return [torch.linalg.vector_norm(real(plain(each))) for each in values]


@functools.lru_cache(maxsize=1)
def _edges() -> torch.Tensor:
    """TensorBoard's usual buckets, each a tenth wider than the last."""
    edges = [1e-12]
    while edges[-1] * 1.1 < 1e20:
        edges.append(edges[-1] * 1.1)
    return torch.tensor([*(-edge for edge in reversed(edges)), 0, *edges], dtype=torch.float64, device="cpu")


def histogram_of(copy: torch.Tensor) -> Histogram | None:
    """Of the finite elements; None if there are none."""
    edges = _edges()
    counts = torch.zeros(len(edges) + 1, dtype=torch.int64, device="cpu")
    lowest, highest, total, squares = math.inf, -math.inf, 0.0, 0.0
    for chunk in copy.reshape(-1).split(_CHUNK):
        values = real(chunk).double()
        values = values[values.isfinite()]
        if len(values) > 0:
            counts += torch.bucketize(values, edges, right=True).bincount(minlength=len(counts))
            lowest, highest = min(lowest, values.min().item()), max(highest, values.max().item())
            total, squares = total + values.sum().item(), squares + values.dot(values).item()
    used = counts.nonzero().flatten().tolist()
    if not used:
        return None
    kept = slice(max(used[0] - 1, 0), used[-1] + 1)  # the empty bucket in front gives the left edge
    limits = [*edges.tolist(), highest][kept]
    return Histogram(lowest, highest, counts.sum().item(), total, squares, limits, counts[kept].tolist())
