"""On a fresh Debian, clone the last commit and run the README's commands, with warnings as errors.

Usage: check_clones.py SUITE..., as root. `.ci/run clones` runs this for Debian 12 and 13.
"""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path

from debian_root import CACHE, HOME, DebianRoot, fresh_debian
from demo_check import check_demo, x_display
from ordinary_user import require

CHECKOUT = Path(__file__).resolve().parents[2]


def follow_readme(suite: str, root: DebianRoot) -> None:
    # Only compiled objects are kept from one check to the next.
    kept, objects = CACHE / f"ccache-{suite}", root.home / "ccache"
    for folder in (kept, objects):
        folder.mkdir(exist_ok=True)
        root.give_to_user(folder)
    subprocess.run(["mount", "--bind", kept, objects], check=True)
    user = root.user()
    user.environment |= {"STEPWATCH_WERROR": "ON", "CCACHE_DIR": f"{HOME}/ccache"}
    user.run("git", "clone", f"file://{HOME}/origin.git", "stepwatch")
    tests = subprocess.run(user.words("stepwatch/packaging/quickstart", "test"), check=False)
    require(tests.returncode == 0, f"the tests fail on {suite}")
    user.environment["PATH"] += f":{HOME}/stepwatch/build"
    with x_display(user) as look:
        check_demo(user, look, ("stepwatch/packaging/quickstart", "run"))
    print(f"both commands pass on {suite}")


def main(suites: list[str]) -> None:
    for suite in suites:
        with fresh_debian(suite) as root:
            root.install("git", "sudo")
            (root.folder / "etc/sudoers.d/user").write_text("user ALL=(ALL) NOPASSWD: ALL\n")
            origin = root.home / "origin.git"
            subprocess.run(
                ["git", "clone", "--quiet", "--bare", "--no-hardlinks", CHECKOUT, origin], check=True
            )
            root.give_to_user(origin)
            root.run_script_again(suite, has_network=True)


if __name__ == "__main__":
    require(len(sys.argv) > 1, "usage: check_clones.py SUITE...")
    if sys.argv[1] == "--stage":
        follow_readme(sys.argv[2], DebianRoot(Path(sys.argv[3])))
    else:
        main(sys.argv[1:])
