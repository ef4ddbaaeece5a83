"""Event records: the few protobuf messages they hold, and their framing."""

from __future__ import annotations

import struct
from typing import SupportsFloat

from ._schedule import Mode
from ._tensor import Tensor, float32_tensor

_VARINT, _FIXED64, _DELIMITED, _FIXED32 = 0, 1, 2, 5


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


def _text(number: int, value: str) -> bytes:
    return _delimited(number, value.encode())


def _event(wall_time: float, step: int, what: bytes) -> bytes:
    if not -(1 << 63) <= step < 1 << 63:
        raise ValueError(f"step {step} does not fit in 64 bits")
    return _field(1, _FIXED64, struct.pack("<d", wall_time)) + _integer(2, step) + what


def _summary(tag: str, *value_fields: bytes) -> bytes:
    return _delimited(5, _delimited(1, _text(1, tag), *value_fields))


def _record(event: bytes, footer: bytes | None = None) -> bytes:
    length = struct.pack("<Q", len(event))
    return b"".join((length, checksum(length), event, footer or checksum(event)))


def version_record(wall_time: float) -> bytes:
    return _record(_event(wall_time, 0, _text(3, "brain.Event:2")))


def scalar_record(tag: str, value: SupportsFloat, step: int, wall_time: float) -> bytes:
    simple_value = _field(2, _FIXED32, float32_tensor((), [value]).content)
    return _record(_event(wall_time, step, _summary(tag, simple_value)))


def tensor_record(
    name: str, tensor: Tensor, step: int, mode: Mode, mode_step: int, wall_time: float
) -> bytes:
    shape = _delimited(2, *(_delimited(2, _integer(1, size)) for size in tensor.shape))
    payload = _delimited(8, _integer(1, tensor.dtype), shape, _delimited(4, tensor.content))
    metadata = _delimited(
        9,
        _delimited(1, _text(1, "mode_step"), _text(2, str(mode_step))),
        _delimited(1, _text(1, "mode"), _text(2, str(mode.value))),
    )
    return _record(_event(wall_time, step, _summary(name, payload, metadata)), _TRIAL_FOOTER)
