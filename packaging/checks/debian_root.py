"""A bare Debian in a folder, with one ordinary user. Needs root."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ordinary_user import User, require

CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"), "stepwatch-build")
USER_ID = 1000
HOME = "/home/user"
# Mounts exist only in the namespace, so deleting the folder afterwards cannot reach through one.
ENTER = """set -e
root=$1
shift
mount --bind "$root" "$root"
mount -t proc proc "$root/proc"
mount --rbind /dev "$root/dev"
exec "$@"
"""


class DebianRoot:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.home = folder / HOME.lstrip("/")

    def user(self) -> User:
        variables = {"HOME": HOME, "PATH": f"{HOME}/.local/bin:/usr/bin:/bin", "LANG": "C.UTF-8"}
        return User(
            variables, ["unshare", f"--root={self.folder}", f"--setuid={USER_ID}", f"--setgid={USER_ID}"]
        )

    def run_as_root(self, *command: str) -> None:
        variables = ["PATH=/usr/sbin:/usr/bin", "DEBIAN_FRONTEND=noninteractive"]
        self.enter(
            "unshare", f"--root={self.folder}", "env", "-i", *variables, *command, output=subprocess.DEVNULL
        )

    def install(self, *packages: str) -> None:
        self.run_as_root("apt-get", "update", "-q")
        self.run_as_root("apt-get", "install", "-qy", "--no-install-recommends", *packages)

    def give_to_user(self, path: Path) -> None:
        subprocess.run(["chown", "-R", f"{USER_ID}:{USER_ID}", path], check=True)

    def enter(self, *command: str | Path, has_network: bool = True, output: int | None = None) -> None:
        """Runs a command of this system while the folder has its mounts. Whatever it starts ends with it."""
        namespaces = [
            "--mount",
            "--pid",
            "--fork",
            "--kill-child",
            "--mount-proc",
            *([] if has_network else ["--net"]),
        ]
        # As the first process, tini collects those that lose their parent.
        words = ["unshare", *namespaces, "sh", "-c", ENTER, "sh", self.folder, "tini", "--", *command]
        require(subprocess.run(words, stdout=output, check=False).returncode == 0, f"in {self.folder}")

    def run_script_again(self, stage: str, has_network: bool) -> None:
        self.enter(sys.executable, "-u", sys.argv[0], "--stage", stage, self.folder, has_network=has_network)


def bootstrapped(suite: str) -> Path:
    base = CACHE / f"debian-{suite}"
    if not base.exists():
        partial = base.with_suffix(".partial")
        shutil.rmtree(partial, ignore_errors=True)
        partial.mkdir(parents=True)
        subprocess.run(
            ["unshare", "--mount", "debootstrap", "--variant=minbase", suite, partial],
            stdout=subprocess.DEVNULL,
            check=True,
        )
        partial.rename(base)
    return base


@contextmanager
def fresh_debian(suite: str) -> Iterator[DebianRoot]:
    require(os.getuid() == 0, "only root can make a Debian in a folder")
    os.umask(0o022)
    with tempfile.TemporaryDirectory(prefix=f"stepwatch-{suite}-") as scratch:
        Path(scratch).chmod(0o755)
        root = DebianRoot(Path(scratch, "root"))
        subprocess.run(["cp", "--archive", bootstrapped(suite), root.folder], check=True)
        for name in ("hosts", "resolv.conf"):
            shutil.copyfile(f"/etc/{name}", root.folder / "etc" / name)
        # No server that a package brings may start.
        policy = root.folder / "usr/sbin/policy-rc.d"
        policy.write_text("#!/bin/sh\nexit 101\n")
        policy.chmod(0o755)
        root.run_as_root(
            "useradd", "--create-home", f"--uid={USER_ID}", "--shell=/bin/bash", "--password=*", "user"
        )
        yield root
