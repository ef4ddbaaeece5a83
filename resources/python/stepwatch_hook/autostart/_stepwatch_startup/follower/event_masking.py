"""Takes the secrets out of the hyperparameters and texts in a TensorBoard event file."""

import contextlib
from typing import Iterator, Tuple

from .masking import masked_setting, masked_text

# The numbers of the fields that lead from an event to the text of a tensor, and to a hyperparameter.
_TO_TEXT = (5, 1, 8, 8)
_TO_SETTING = (5, 1, 9, 1, 2, 3, 1)


def masked_events(data: bytes) -> Tuple[bytes, int]:
    """Takes records from the start of one. Also returns the length of those that are whole."""
    copy, at = bytearray(data), 0
    may_have_secrets = b"\n\x07hparams" in data or b"\n\x04text" in data
    while at + 12 <= len(data):
        begin, end = at + 12, at + 12 + int.from_bytes(data[at : at + 8], "little")
        if end + 4 > len(data):
            break
        if may_have_secrets:
            with contextlib.suppress(IndexError):  # The record is damaged.
                _mask_record(data, copy, begin, end)
            if copy[begin:end] != data[begin:end]:
                copy[end : end + 4] = _checksum(bytes(copy[begin:end]))
        at = end + 4
    return bytes(copy), at


def _mask_record(data: bytes, copy: bytearray, begin: int, end: int) -> None:
    if data.find(b"\n\x04text", begin, end) >= 0:
        for first, last in _fields(data, begin, end, *_TO_TEXT):
            copy[first:last] = masked_text(data[first:last])
    if data.find(b"\n\x07hparams", begin, end) >= 0:
        for setting in _fields(data, begin, end, *_TO_SETTING):
            name = b"".join(data[first:last] for first, last in _fields(data, *setting, 1))
            for first, last in _fields(data, *setting, 2, 3):
                copy[first:last] = masked_setting(name, data[first:last])


def _fields(data: bytes, at: int, end: int, *numbers: int) -> Iterator[Tuple[int, int]]:
    """Where the nested fields of a protocol buffer lie. The follower has only Python's own library."""
    if not numbers:
        yield at, end
    while numbers and at < end:
        tag, at = _varint(data, at)
        if tag & 7 in (1, 5):
            at += 8 if tag & 7 == 1 else 4
            continue
        length, at = _varint(data, at)
        if tag & 7 == 2:
            if tag >> 3 == numbers[0] and at + length <= end:
                yield from _fields(data, at, at + length, *numbers[1:])
            at += length


def _varint(data: bytes, at: int) -> Tuple[int, int]:
    value = 0
    for place in range(10):
        value |= (data[at + place] & 127) << 7 * place
        if data[at + place] < 128:
            break
    return value, at + place + 1


def _checksum(record: bytes) -> bytes:
    """The masked CRC-32C that ends a record."""
    crc = 0xFFFFFFFF
    for byte in record:
        crc ^= byte
        for _ in range(8):
            crc = (crc >> 1) ^ (0x82F63B78 if crc & 1 else 0)
    crc ^= 0xFFFFFFFF
    return (((crc >> 15 | crc << 17) + 0xA282EAD8) & 0xFFFFFFFF).to_bytes(4, "little")
