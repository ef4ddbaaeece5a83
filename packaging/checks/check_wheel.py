"""Install and use the wheel as an ordinary user in a bare Debian 13, with no Qt, checkout or network.

Usage: check_wheel.py WHEEL TARBALL UV, as root. `.ci/run wheel` builds the first two and runs this.
"""

from __future__ import annotations

import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from debian_root import HOME, DebianRoot, fresh_debian
from demo_check import check_demo, wayland_display, x_display
from ordinary_user import User, require, running

TESTS = Path(__file__).resolve().parents[2] / "tests"
LOGS = TESTS / "data/logs/tb-tf2-summary"
INSTALL_SECONDS = 60
SSH_PORT = "2222"


def install(root: DebianRoot, user: User) -> None:
    (wheel,) = (path.name for path in root.home.glob("*.whl"))
    (tarball,) = (path.name for path in root.home.glob("*.tar.gz"))
    user.run("python3", "-m", "venv", "venv")
    for command, program in [
        (("./uv", "tool", "install", "--offline", f"./{wheel}"), "stepwatch"),
        (("venv/bin/pip", "install", "--no-index", wheel), "venv/bin/stepwatch"),
        (("tar", "xf", tarball), f"{tarball.partition('-linux')[0]}/bin/stepwatch"),
    ]:
        start = time.monotonic()
        user.run(*command)
        seconds = time.monotonic() - start
        require(seconds < INSTALL_SECONDS, f"{command[0]} took {seconds:.0f} s")
        require(
            json.loads(user.run(program, "inspect", "logs", "--json"))["points"], f"{program} reads no points"
        )
        require("screenshot" in user.run(program, "--help"), f"{program} cannot load its window")
        print(f"{command[0]} installs it in {seconds:.1f} s")


def check_jobs_are_untouched(user: User) -> None:
    """What a job inherits, when the user has set what would disturb our libraries."""
    theirs = [f"{name}=/theirs" for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH")]
    user.run("mkdir", "project")
    script = "{ env; cat /proc/self/maps; } >inherited"
    user.run("env", "-C", "project", *theirs, "stepwatch", "launch", "--wait", "--", "sh", "-c", script)
    lines = user.run("cat", "project/inherited").splitlines()
    require(set(theirs) <= set(lines), "a job lost a variable of the user's")
    ours = [
        line
        for line in lines
        if "lib/stepwatch" in line or line.startswith(("QT_", "LD_", "FONTCONFIG", "SSL_", "XKB"))
    ]
    require(sorted(ours) == theirs, f"a job inherits {ours}")
    print("a job gets the user's variables, and none of our libraries")


def check_ssh(root: DebianRoot, user: User) -> None:
    user.run("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", f"{HOME}/.ssh/id_ed25519")
    key = root.home / ".ssh/id_ed25519.pub"
    with tempfile.TemporaryDirectory() as scratch:
        host_key = Path(scratch, "key")
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", host_key], check=True)
        (root.home / ".ssh/known_hosts").write_text(
            f"[127.0.0.1]:{SSH_PORT} {host_key.with_suffix('.pub').read_text()}"
        )
        (root.home / ".ssh/config").write_text(
            f"Host box\n HostName 127.0.0.1\n Port {SSH_PORT}\n User root\n"
        )
        settings = [
            f"ListenAddress=127.0.0.1:{SSH_PORT}",
            f"AuthorizedKeysFile={key}",
            "StrictModes=no",
            "PidFile=none",
            f"SetEnv=HOME={scratch}",
        ]
        Path("/run/sshd").mkdir(exist_ok=True)
        with running(
            ["/usr/sbin/sshd", "-D", "-f", "/dev/null", "-h", host_key, *(f"-o{each}" for each in settings)]
        ):
            user.run("ssh", "-o", "ConnectionAttempts=20", "box", "true")
            rows = user.run("stepwatch", "export", f"box:{LOGS}")
    require(rows == user.run("stepwatch", "export", "logs"), "the rows over SSH differ")
    print(f"an event folder gives the same {len(rows.splitlines())} lines over SSH")


def check_tls(root: DebianRoot, user: User) -> None:
    certificate = root.folder / "usr/local/share/ca-certificates/loopback.crt"
    key = root.folder / "root/loopback.key"
    subject = ["-subj", "/CN=loopback", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(
        [
            "openssl",
            "req",
            "-x509",
            "-newkey",
            "rsa:2048",
            "-nodes",
            *subject,
            "-keyout",
            key,
            "-out",
            certificate,
        ],
        capture_output=True,
        check=True,
    )
    store: list[str | Path] = [
        sys.executable,
        "-B",
        TESTS / "support/fake_store.py",
        LOGS.parent,
        certificate,
        key,
    ]
    with running(store, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        address = server.stdout.readline().decode().strip() if server.stdout else ""
        keys = ("AWS_ACCESS_KEY_ID=testkey", "AWS_SECRET_ACCESS_KEY=testsecret")
        export = (f"AWS_ENDPOINT_URL={address}", *keys, "stepwatch", "export", f"s3://{LOGS.name}")
        refusal = user.attempt(*export)
        require(
            refusal.returncode == 1 and "certificate" in refusal.stderr,
            f"an unknown certificate gives {refusal}",
        )
        subprocess.run(["chroot", root.folder, "update-ca-certificates"], capture_output=True, check=True)
        require(user.run(*export) == user.run("stepwatch", "export", "logs"), "the rows over TLS differ")
    print("a TLS server is refused, and verifies once the system trusts it")


def on_a_server(root: DebianRoot, user: User) -> None:
    drawing = [
        *root.folder.glob("usr/lib/*/lib[xX]*11*"),
        *root.folder.glob("usr/lib/*/libQt*"),
        *root.folder.glob("usr/bin/gcc"),
    ]
    require(not drawing, f"this system is not bare: {drawing}")
    install(root, user)
    preload = "LD_PRELOAD=/usr/lib/x86_64-linux-gnu/libstdc++.so.6"
    require("screenshot" in user.run(preload, "stepwatch", "--help"), "the system's libstdc++ displaces ours")
    check_jobs_are_untouched(user)
    check_ssh(root, user)
    check_tls(root, user)


def on_x11(root: DebianRoot, user: User) -> None:
    user.run(
        "sh",
        "-c",
        "mkdir -p other/platforms && cp venv/lib/stepwatch/qt/plugins/platforms/libqxcb.so other/platforms",
    )
    user.environment |= {
        "QT_PLUGIN_PATH": f"{HOME}/other",
        "QT_QPA_PLATFORM_PLUGIN_PATH": f"{HOME}/other/platforms",
    }
    trace = user.attempt("QT_DEBUG_PLUGINS=1", "stepwatch", "screenshot", "logs", "--out", "logs.png")
    require(trace.returncode == 0 and "libqoffscreen.so" in trace.stderr, f"the screenshot gives {trace}")
    require(f"{HOME}/other" not in trace.stderr, "Qt looks among another Qt's plugins")
    require(not [*root.home.glob(".cache/fontconfig/*-le64.*")], "the desktop's font caches are written to")
    require([*root.home.glob(".cache/fontconfig/*")], "no font is cached")
    with x_display(user) as look:
        check_demo(user, look)


def on_wayland(_: DebianRoot, user: User) -> None:
    with wayland_display(user) as look:
        check_demo(user, look)


# Each with the packages that it adds to the one before.
STAGES = {
    "server": (on_a_server, ["ca-certificates", "openssh-client", "python3-venv"]),
    "x11": (on_x11, ["fontconfig-config", "fonts-dejavu-core", "libx11-data", "xkb-data"]),
    "wayland": (on_wayland, ["grim", "sway"]),
}


def main(files: list[Path]) -> None:
    with fresh_debian("trixie") as root:
        for file in files:
            shutil.copy(file, root.home)
        shutil.copytree(LOGS, root.home / "logs")
        root.give_to_user(root.home)
        for stage, (_, packages) in STAGES.items():
            print(f"-- {stage}", flush=True)
            root.install(*packages)
            root.run_script_again(stage, has_network=False)


if __name__ == "__main__":
    require(len(sys.argv) == 4, "usage: check_wheel.py WHEEL TARBALL UV")
    if sys.argv[1] == "--stage":
        subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
        entered = DebianRoot(Path(sys.argv[3]))
        STAGES[sys.argv[2]][0](entered, entered.user())
    else:
        main([Path(name) for name in sys.argv[1:]])
