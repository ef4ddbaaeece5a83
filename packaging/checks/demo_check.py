"""Whether the demo trains, and the window draws it, judged by the pixels of a real display server."""

from __future__ import annotations

import colorsys
import json
import struct
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from ordinary_user import User, require, running

PATIENCE_S = 120
RUN_LIST_WIDTH = 300
CURVE_WIDTH = 300
SWAY_CONFIG = "xwayland disable\ndefault_border none\noutput * mode 2100x1350 scale 1.5\n"

# Gives each pixel of the screen: its column, red, green and blue.
Look = Callable[[], Iterator[tuple[int, int, int, int]]]


@contextmanager
def x_display(user: User) -> Iterator[Look]:
    display = next(f":{number}" for number in count(81) if not Path(f"/tmp/.X{number}-lock").exists())
    with tempfile.TemporaryDirectory() as folder:

        def look() -> Iterator[tuple[int, int, int, int]]:
            data = Path(folder, "Xvfb_screen0").read_bytes()  # an XWD file of 32-bit pixels
            header = struct.unpack_from(">25I", data)
            width, height, stride = header[4], header[5], header[12]
            start = header[0] + 12 * header[19]
            for y in range(height):
                row = data[start + y * stride : start + y * stride + 4 * width]
                for x, (blue, green, red) in enumerate(struct.iter_unpack("BBBx", row)):
                    yield x, red, green, blue

        screen = ["-screen", "0", "1400x900x24", "-fbdir", folder]
        with running(
            ["Xvfb", display, "-displayfd", "1", *screen, "-nolisten", "tcp"], stdout=subprocess.PIPE
        ) as server:
            require(server.stdout and server.stdout.readline(), "Xvfb did not start")
            user.environment["DISPLAY"] = display
            yield look
            del user.environment["DISPLAY"]


@contextmanager
def wayland_display(user: User) -> Iterator[Look]:
    """Sway with no screen and no Xwayland, at a scale of 150 %."""

    def look() -> Iterator[tuple[int, int, int, int]]:
        _, size, _, data = subprocess.check_output(user.words("grim", "-s", "1", "-t", "ppm", "-")).split(
            b"\n", 3
        )
        width = int(size.split()[0])
        for index, (red, green, blue) in enumerate(struct.iter_unpack("BBB", data)):
            yield index % width, red, green, blue

    folder = user.environment["XDG_RUNTIME_DIR"] = user.run("mktemp", "-d").strip()
    subprocess.run(
        user.words("dd", "status=none", f"of={folder}/config"), input=SWAY_CONFIG, text=True, check=True
    )
    with running(
        user.words("WLR_BACKENDS=headless", "WLR_RENDERER=pixman", "sway", "-c", f"{folder}/config")
    ):
        user.environment["WAYLAND_DISPLAY"] = "wayland-1"
        user.run("sh", "-c", "until grim /dev/null; do sleep 1; done")
        yield look
        del user.environment["WAYLAND_DISPLAY"]


def curves_on(look: Look) -> int:
    """How many hues stretch across the charts."""
    columns = defaultdict(set)
    for x, red, green, blue in look():
        if x >= RUN_LIST_WIDTH and max(red, green, blue) - min(red, green, blue) > 120:
            columns[int(12 * colorsys.rgb_to_hsv(red, green, blue)[0])].add(x)
    return sum(len(each) >= CURVE_WIDTH for each in columns.values())


def best_accuracy(user: User, runs: list[str]) -> float:
    export = ("stepwatch", "export", "--tag", "val/accuracy", "--format", "jsonl")
    rows = [json.loads(line) for run in runs for line in user.run(*export, run).splitlines()]
    return max((float(row["value"]) for row in rows), default=0)


def check_demo(user: User, look: Look, command: tuple[str, ...] = ("stepwatch", "--demo")) -> None:
    def runs() -> list[str]:
        return [run["path"] for run in json.loads(user.run("stepwatch", "runs", "--json"))]

    user.environment["STEPWATCH_HOME"] = user.run("mktemp", "-d", "-p", user.environment["HOME"]).strip()
    try:
        with running(user.words(*command)) as window:
            deadline = time.monotonic() + PATIENCE_S
            accuracy, curves = 0.0, 0
            while accuracy < 0.9 or curves < 3:
                seen = f"accuracy {accuracy:.2f} and {curves} curves"
                require(time.monotonic() < deadline, f"after {PATIENCE_S} s, the demo has only {seen}")
                time.sleep(3)
                require(window.poll() is None, f"the window ended with status {window.returncode}")
                accuracy = best_accuracy(user, runs())
                # The run that diverges ends early, and its curve shrinks as the others go on.
                curves = max(curves, curves_on(look))
    finally:
        for run in runs():
            user.run("stepwatch", "stop", run)
    print(f"the demo trains to an accuracy of {accuracy:.2f}, and the window draws {curves} curves")
