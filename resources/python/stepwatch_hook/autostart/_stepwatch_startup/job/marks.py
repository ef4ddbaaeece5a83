"""Notes by what Stepwatch can know the secrets that a pod was given, should the job print them."""

import hashlib
import os

from ..follower.masking import masked_setting

_SHORTEST = 6


def _mark_of(value: str) -> str:
    """As `secrets::markOf` makes it, whose lengths are in UTF-16."""
    salt = os.urandom(8).hex()
    digest = hashlib.sha256((salt + value).encode()).hexdigest()[:12]
    return f"sha256 {len(value.encode('utf-16-le')) // 2} {salt} {digest}\n"


def mark_secrets(path: str) -> None:
    values = {
        value.decode(errors="replace").strip()
        for name, value in os.environb.items()
        if masked_setting(name, value) != value
    }
    marks = [_mark_of(value) for value in values if len(value) >= _SHORTEST]
    if marks:
        with open(path, "w", encoding="ascii") as file:
            file.writelines(marks)
