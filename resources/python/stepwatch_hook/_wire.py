"""Event records: the few protobuf messages they hold, and their framing."""

from __future__ import annotations

import functools
import struct
from collections.abc import Mapping, Sequence
from typing import SupportsFloat, Union

from ._schedule import Steps
from ._tensor import Histogram, Layout, float32_tensor

_VARINT, _FIXED64, _DELIMITED, _FIXED32 = 0, 1, 2, 5

Hyperparameter = Union[bool, float, str]


def _crc_of_byte(value: int) -> int:
    for _ in range(8):
        value = (value >> 1) ^ (0x82F63B78 if value & 1 else 0)
    return value


_CRC_TABLE = [_crc_of_byte(value) for value in range(256)]


def checksum(data: bytes) -> bytes:
    """The masked CRC-32C that frames a record."""
    crc = 0xFFFFFFFF
    for byte in data:
        crc = _CRC_TABLE[(crc ^ byte) & 0xFF] ^ (crc >> 8)
    crc ^= 0xFFFFFFFF
    return struct.pack("<I", (((crc >> 15) | (crc << 17)) + 0xA282EAD8) & 0xFFFFFFFF)


# smdebug does not checksum tensors: its reader wants this footer on every record.
_TRIAL_FOOTER = checksum(b"0x12345678")


def _varint(value: int) -> bytes:
    if 0 <= value <= 0x7F:
        return bytes((value,))
    value &= (1 << 64) - 1
    encoded = bytearray()
    while value > 0x7F:
        encoded.append(value & 0x7F | 0x80)
        value >>= 7
    encoded.append(value)
    return bytes(encoded)


def _field(number: int, wire_type: int, encoded: bytes) -> bytes:
    return _varint(number << 3 | wire_type) + encoded


def _integer(number: int, value: int) -> bytes:
    return _field(number, _VARINT, _varint(value))


def _delimited(number: int, *parts: bytes) -> bytes:
    return b"".join((_field(number, _DELIMITED, _varint(sum(map(len, parts)))), *parts))


def _begun(number: int, head: bytes, rest_size: int) -> bytes:
    """The start of a delimited field."""
    return _field(number, _DELIMITED, _varint(len(head) + rest_size)) + head


def _text(number: int, value: str) -> bytes:
    return _delimited(number, value.encode())


def _event(wall_time: float, step: int, what: bytes) -> bytes:
    if not -(1 << 63) <= step < 1 << 63:
        raise ValueError(f"step {step} does not fit in 64 bits")
    return _field(1, _FIXED64, struct.pack("<d", wall_time)) + _integer(2, step) + what


def _doubles(values: Sequence[object]) -> bytes:
    return struct.pack(f"<{len(values)}d", *values)


@functools.lru_cache(maxsize=1024)
def _length(size: int) -> bytes:
    length = struct.pack("<Q", size)
    return length + checksum(length)


def _record(event: bytes) -> bytes:
    return _length(len(event)) + event + checksum(event)


def version_record(wall_time: float) -> bytes:
    return _record(_event(wall_time, 0, _text(3, "brain.Event:2")))


def scalars_record(
    values: Mapping[str, SupportsFloat], step: int, wall_time: float, metadata: bytes = b""
) -> bytes:
    encoded = [
        _delimited(1, _text(1, tag), _field(2, _FIXED32, float32_tensor((), [value]).content), metadata)
        for tag, value in values.items()
    ]
    return _record(_event(wall_time, step, _delimited(5, *encoded)))


def histogram_record(tag: str, histogram: Histogram, step: int, wall_time: float, metadata: bytes) -> bytes:
    figures = (_field(number, _FIXED64, _doubles([histogram[number - 1]])) for number in range(1, 6))
    buckets = _delimited(6, _doubles(histogram.limits)), _delimited(7, _doubles(histogram.counts))
    value = _delimited(1, _text(1, tag), _delimited(5, *figures, *buckets), metadata)
    return _record(_event(wall_time, step, _delimited(5, value)))


def hyperparameters_record(values: Mapping[str, Hyperparameter], wall_time: float) -> bytes:
    """The start of a session, as TensorBoard's `hparams` plugin has it."""
    entries = (_delimited(1, _text(1, name), _delimited(2, _typed(value))) for name, value in values.items())
    plugin = _delimited(1, _text(1, "hparams"), _delimited(2, _delimited(3, *entries)))
    value = _delimited(1, _text(1, "_hparams_/session_start_info"), _delimited(9, plugin))
    return _record(_event(wall_time, 0, _delimited(5, value)))


def _typed(value: Hyperparameter) -> bytes:
    if isinstance(value, str):
        return _text(3, value)
    return _integer(4, value) if isinstance(value, bool) else _field(2, _FIXED64, _doubles([value]))


def tensor_frame(name: str, layout: Layout, steps: Steps, wall_time: float) -> tuple[bytes, bytes]:
    """What precedes the elements in a tensor's record, and what follows them."""
    metadata = trial_metadata(steps)
    rest = layout.size + len(metadata)
    head = _event(wall_time, steps.number, _tensor_head(name, layout, rest))
    return _length(len(head) + rest) + head, metadata + _TRIAL_FOOTER


@functools.lru_cache(maxsize=1 << 14)
def _tensor_head(name: str, layout: Layout, rest: int) -> bytes:
    shape = _delimited(2, *(_delimited(2, _integer(1, length)) for length in layout.shape))
    tensor = _begun(8, _integer(1, layout.dtype) + shape + _begun(4, b"", layout.size), layout.size)
    return _begun(5, _begun(1, _text(1, name) + tensor, rest), rest)


@functools.lru_cache(maxsize=1)
def trial_metadata(steps: Steps) -> bytes:
    """smdebug's reader takes the first two, and passes over ours."""
    return _metadata(mode_step=steps.mode_step, mode=steps.mode.value, train_step=steps.train_step)


def export_metadata(steps: Steps) -> bytes:
    return _metadata(train_step=steps.train_step)


def _metadata(**numbers: int) -> bytes:
    return _delimited(
        9, *(_delimited(1, _text(1, name), _text(2, str(each))) for name, each in numbers.items())
    )
