"""Validate a Debian package, unpack it away from the checkout, and use it as an ordinary user.

Usage: check_package.py DEB. `.ci/run package` builds one and runs this.
"""

from __future__ import annotations

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from demo_check import check_demo, x_display
from ordinary_user import User, require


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


def main(built: Path) -> None:
    os.umask(0o022)
    with tempfile.TemporaryDirectory(prefix="stepwatch-package-") as name:
        folder = Path(name)
        folder.chmod(0o755)
        deb, prefix = folder / built.name, folder / "root/usr"
        deb.write_bytes(built.read_bytes())
        subprocess.run(["dpkg-deb", "--extract", deb, prefix.parent], check=True)
        user = User.on_this_system(folder / "home", prefix)
        version = user.run(prefix / "bin/stepwatch", "--version")
        require(
            version == "stepwatch " + user.run("dpkg-deb", "--field", deb, "Version"), f"this is {version}"
        )
        print(f"{version.strip()} runs as user {user.run('id', '-u').strip()}")
        validate(user, deb, prefix / "share")
        check_manual(user, prefix / "share")
        with x_display(user) as look:
            check_demo(user, look)


if __name__ == "__main__":
    require(len(sys.argv) == 2, "usage: check_package.py DEB")
    main(Path(sys.argv[1]))
