"""Validate a Debian package, unpack it away from the checkout, and use it as an ordinary user.

Usage: check_package.py DEB. `.ci/run package` builds one and runs this.
"""

from __future__ import annotations

import colorsys
import json
import os
import re
import struct
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

NOBODY = 65534
PATIENCE_S = 120
RUN_LIST_WIDTH = 300
CURVE_WIDTH = 300


def require(condition: object, complaint: str) -> None:
    if not condition:
        sys.exit(f"check_package: {complaint}")


class User:
    """Runs programs in an empty home with a bare environment, and never as root."""

    def __init__(self, home: Path, prefix: Path) -> None:
        home.mkdir()
        self.home = home
        self.environment = {"HOME": str(home), "PATH": f"{prefix}/bin:/usr/bin:/bin", "LANG": "C.UTF-8"}
        self.options: dict[str, Any] = {"cwd": home, "env": self.environment}
        if os.getuid() == 0:
            os.chown(home, NOBODY, NOBODY)
            self.options.update(user=NOBODY, group=NOBODY, extra_groups=[])

    def run(self, *command: str | Path) -> str:
        result = subprocess.run(
            command, capture_output=True, text=True, check=False, timeout=300, **self.options
        )
        words = " ".join(map(str, command))
        require(result.returncode == 0, f"`{words}` failed:\n{result.stdout}{result.stderr}")
        return str(result.stdout)

    @contextmanager
    def running(self, *command: str | Path, **options: Any) -> Iterator[subprocess.Popen[bytes]]:
        with subprocess.Popen(command, **self.options, **options) as process:
            try:
                yield process
            finally:
                process.terminate()


def validate(user: User, deb: Path, share: Path) -> None:
    print(user.run("lintian", "--fail-on", "error,warning", deb), end="")
    user.run("apt-get", "install", "--simulate", "--no-install-recommends", deb)
    hints = user.run("desktop-file-validate", share / "applications/stepwatch.desktop")
    require(not hints, hints)
    (metainfo,) = share.glob("metainfo/*")
    user.run("appstreamcli", "validate", "--no-net", metainfo)
    print("lintian, desktop-file-validate and appstreamcli accept the package")


def check_manual(user: User, share: Path) -> None:
    """Against the program's own help, which CLI11 writes."""
    names = re.findall(r"^  ([a-z]\S*)", user.run("stepwatch", "--help").partition("Subcommands:")[2], re.M)
    require(names, "--help lists no subcommands")
    page = user.run("man", "--local-file", share / "man/man1/stepwatch.1.gz")
    bash = (
        '. /usr/share/bash-completion/bash_completion; . "$0"; COMP_LINE=$1 COMP_POINT=${#1} COMP_WORDS=($1);'
        'COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _stepwatch; echo "${COMPREPLY[@]}"'
    )
    fish = "source $argv[1]; complete -C $argv[2]"
    for name in ["", *names]:
        words = f"stepwatch {name}".split()
        options = set(re.findall(r"^  (?:-\w,)?(--[\w-]+)", user.run(*words, "--help"), re.M))
        require(
            all(word in page for word in [" ".join(words), *options]), f"the man page lacks some of {words}"
        )
        for command in (
            ("bash", "-c", bash, share / "bash-completion/completions/stepwatch"),
            ("fish", "--no-config", "-c", fish, share / "fish/vendor_completions.d/stepwatch.fish"),
        ):
            offered = set(
                re.findall(
                    r"(?:^| )(--[\w-]+)(?=\t| --|$)", user.run(*command, " ".join([*words, "--"])), re.M
                )
            )
            require(offered == options, f"after {words}, {command[0]} offers {offered} in place of {options}")
    user.run("zsh", "-n", share / "zsh/vendor-completions/_stepwatch")
    print(f"the man page and the completions cover {len(names)} subcommands")


def curves_on(screen: Path) -> int:
    """How many hues stretch across the charts, in Xvfb's frame buffer: an XWD file of 32-bit pixels."""
    data = screen.read_bytes()
    header = struct.unpack_from(">25I", data)
    width, height, stride = header[4], header[5], header[12]
    start = header[0] + 12 * header[19]
    columns = defaultdict(set)
    for y in range(height):
        row = data[start + y * stride :][: 4 * width]
        for x, (blue, green, red) in enumerate(struct.iter_unpack("BBBx", row)):
            if x >= RUN_LIST_WIDTH and max(red, green, blue) - min(red, green, blue) > 120:
                columns[int(12 * colorsys.rgb_to_hsv(red, green, blue)[0])].add(x)
    return sum(len(each) >= CURVE_WIDTH for each in columns.values())


def best_accuracy(user: User, runs: list[str]) -> float:
    export = ("stepwatch", "export", "--tag", "val/accuracy", "--format", "jsonl")
    rows = [json.loads(line) for run in runs for line in user.run(*export, run).splitlines()]
    return max((float(row["value"]) for row in rows), default=0)


def check_demo(user: User) -> None:
    def runs() -> list[str]:
        return [run["path"] for run in json.loads(user.run("stepwatch", "runs", "--json"))]

    display = next(f":{number}" for number in count(81) if not Path(f"/tmp/.X{number}-lock").exists())
    xvfb = ("Xvfb", display, "-displayfd", "1", "-screen", "0", "1400x900x24", "-fbdir", user.home)
    with user.running(*xvfb, "-nolisten", "tcp", stdout=subprocess.PIPE) as server:
        require(server.stdout and server.stdout.readline(), "Xvfb did not start")
        user.environment["DISPLAY"] = display
        try:
            with user.running("stepwatch", "--demo") as window:
                deadline = time.monotonic() + PATIENCE_S
                accuracy, curves = 0.0, 0
                while accuracy < 0.9 or curves < 3:
                    seen = f"accuracy {accuracy:.2f} and {curves} curves"
                    require(time.monotonic() < deadline, f"after {PATIENCE_S} s, the demo has only {seen}")
                    time.sleep(3)
                    require(window.poll() is None, f"the window ended with status {window.returncode}")
                    accuracy = best_accuracy(user, runs())
                    # The run that diverges ends early, and its curve shrinks as the others go on.
                    curves = max(curves, curves_on(user.home / "Xvfb_screen0"))
        finally:
            for run in runs():
                user.run("stepwatch", "stop", run)
    print(f"the demo trains to an accuracy of {accuracy:.2f}, and the window draws {curves} curves")


def main(built: Path) -> None:
    os.umask(0o022)
    with tempfile.TemporaryDirectory(prefix="stepwatch-package-") as name:
        folder = Path(name)
        folder.chmod(0o755)
        deb, prefix = folder / built.name, folder / "root/usr"
        deb.write_bytes(built.read_bytes())
        subprocess.run(["dpkg-deb", "--extract", deb, prefix.parent], check=True)
        user = User(folder / "home", prefix)
        version = user.run(prefix / "bin/stepwatch", "--version")
        require(
            version == "stepwatch " + user.run("dpkg-deb", "--field", deb, "Version"), f"this is {version}"
        )
        print(f"{version.strip()} runs as user {user.run('id', '-u').strip()}")
        validate(user, deb, prefix / "share")
        check_manual(user, prefix / "share")
        check_demo(user)


if __name__ == "__main__":
    require(len(sys.argv) == 2, "usage: check_package.py DEB")
    main(Path(sys.argv[1]))
