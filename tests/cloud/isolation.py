"""Runs a Python program as the first process of network, mount, host name and process namespaces of its own.

Nothing in there can reach the outside or be reached from it, and all the rest ends with that process.

    python3 tests/cloud/isolation.py ARGUMENT...

The arguments go to Python. STEPWATCH_CLOUD_TOOLS names the folder of the programs in conda-packages.txt.
"""

import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
STEPWATCH = os.environ.get("STEPWATCH_BINARY", str(ROOT / "build/stepwatch"))
MARK = "STEPWATCH_IS_ISOLATED"


def tool(name):
    return str(Path(os.environ["STEPWATCH_CLOUD_TOOLS"]) / name)


def require_isolation():
    """The fixtures mount, and open ports."""
    if MARK not in os.environ or {name for _, name in socket.if_nameindex()} != {"lo"}:
        raise RuntimeError("Run this through isolation.py.")


def wait_until(what, condition, patience=90):
    deadline = time.monotonic() + patience
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting until {what}")
        time.sleep(0.2)
    return result


def be_first_process(arguments):
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    child = subprocess.Popen([sys.executable, "-B", *arguments])
    while (ended := os.wait())[0] != child.pid:  # orphans come here
        pass
    return os.waitstatus_to_exitcode(ended[1])


def main(arguments):
    if MARK in os.environ:
        return be_first_process(arguments)
    kept = {name: value for name, value in os.environ.items() if name.startswith("STEPWATCH_")}
    variables = kept | {MARK: "1", "PATH": "/usr/bin:/bin:/usr/sbin:/sbin", "LANG": "C.UTF-8"}
    variables |= {"AWS_EC2_METADATA_DISABLED": "true", "HOME": "/nonexistent"}
    as_user = [] if os.geteuid() == 0 else ["--map-root-user"]
    command = [
        "unshare",
        *as_user,
        "--net",
        "--mount",
        "--uts",
        "--ipc",
        "--pid",
        "--mount-proc",
        "--kill-child",
    ]
    return subprocess.run(
        [*command, sys.executable, __file__, *arguments], env=variables, check=False
    ).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
