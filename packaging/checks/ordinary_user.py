"""Running programs as a user would who has nothing but the installed product."""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

NOBODY = 65534


def require(condition: object, complaint: str) -> None:
    if not condition:
        sys.exit(f"check failed: {complaint}")


@dataclass
class User:
    """Has an empty home and a bare environment, and is never root."""

    environment: dict[str, str]
    # The words that come before each command, to become this user.
    login: list[str]

    @classmethod
    def on_this_system(cls, home: Path, prefix: Path) -> User:
        home.mkdir()
        login = []
        if os.getuid() == 0:
            os.chown(home, NOBODY, NOBODY)
            login = ["setpriv", f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups"]
        return cls({"HOME": str(home), "PATH": f"{prefix}/bin:/usr/bin:/bin", "LANG": "C.UTF-8"}, login)

    def words(self, *command: str | Path) -> list[str | Path]:
        variables = [f"{name}={value}" for name, value in self.environment.items()]
        return [*self.login, "env", "-i", "-C", self.environment["HOME"], *variables, *command]

    def attempt(self, *command: str | Path) -> subprocess.CompletedProcess[str]:
        return subprocess.run(self.words(*command), capture_output=True, text=True, check=False, timeout=300)

    def run(self, *command: str | Path) -> str:
        result = self.attempt(*command)
        words = " ".join(map(str, command))
        require(result.returncode == 0, f"`{words}` failed:\n{result.stdout}{result.stderr}")
        return result.stdout


@contextmanager
def running(command: list[str | Path], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
