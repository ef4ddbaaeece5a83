"""Pack a build of the conda preset as a wheel and as a tarball, and print their paths.

Usage: build_wheel.py BUILD CONDA_ENVIRONMENT OUT. `packaging/quickstart wheel` runs this.

The wheel holds no Python. Installing it puts the tarball's tree under the environment's prefix, so no
interpreter stands between the user and the program, or changes the signals and variables that a job inherits.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from bundle import Bundle
from notices import anonymous, write_notices

CHECKOUT = Path(__file__).resolve().parents[2]
GLIBC = (2, 34)
TAG = f"py3-none-manylinux_{GLIBC[0]}_{GLIBC[1]}_x86_64"
LARGEST_BYTES = 80_000_000
METADATA = """Metadata-Version: 2.1
Name: stepwatch
Version: {version}
Summary: A desktop app to set up, launch and watch training runs
License: GPL-3.0-or-later
Description-Content-Type: text/markdown

{readme}"""


def pack_tarball(tree: Path, version: str, out: Path) -> Path:
    name = f"stepwatch-{version}"
    tarball = out / f"{name}-linux-x86_64.tar.gz"
    with tarfile.open(tarball, "w:gz", compresslevel=6) as archive:
        archive.add(tree, name, filter=anonymous)
    return tarball


def pack_wheel(tree: Path, version: str, out: Path) -> Path:
    """Takes the tree apart."""
    content = tree.with_name("wheel")
    data, info = (content / f"stepwatch-{version}.{suffix}" for suffix in ("data", "dist-info"))
    data.mkdir(parents=True)
    info.mkdir()
    (tree / "bin").rename(data / "scripts")
    tree.rename(data / "data")
    shutil.copy(CHECKOUT / "LICENSE", info)
    shutil.copy(data / "data/share/doc/stepwatch/NOTICE.md", info)
    readme = (CHECKOUT / "README.md").read_text(encoding="utf-8")
    (info / "METADATA").write_text(METADATA.format(version=version, readme=readme), encoding="utf-8")
    (info / "WHEEL").write_text(
        f"Wheel-Version: 1.0\nGenerator: stepwatch\nRoot-Is-Purelib: false\nTag: {TAG}\n"
    )
    subprocess.run(
        [sys.executable, "-m", "wheel", "pack", "--dest-dir", out, content], stdout=sys.stderr, check=True
    )
    return out / f"stepwatch-{version}-{TAG}.whl"


def main(build: Path, environment: Path, out: Path) -> None:
    os.umask(0o022)
    out.mkdir(exist_ok=True)
    # So that `dist/stepwatch-*.whl` names one file.
    for earlier in [*out.glob("stepwatch-*.whl"), *out.glob("stepwatch-*-linux-x86_64.tar.gz")]:
        earlier.unlink()
    with tempfile.TemporaryDirectory() as scratch:
        tree = Path(scratch, "tree")
        # From this folder, not the top, where it would overwrite the install_manifest.txt of a real install.
        install: list[str | Path] = [
            environment / "bin/cmake",
            "--install",
            build / "packaging",
            "--prefix",
            tree,
        ]
        subprocess.run(install, stdout=subprocess.DEVNULL, check=True)
        bundle = Bundle(tree, environment)
        bundle.complete()
        if (needed := bundle.newest_glibc()) > GLIBC:
            sys.exit(f"the bundle needs glibc {needed}, which is newer than {GLIBC}")
        documents = tree / "share/doc/stepwatch"
        (documents / "copyright").unlink()  # Debian's, which NOTICE.md stands in for
        write_notices(documents, bundle.originals, environment, CHECKOUT, build)
        version = subprocess.check_output([tree / "bin/stepwatch", "--version"], text=True).split()[1]
        tarball = pack_tarball(tree, version, out)
        wheel = pack_wheel(tree, version, out)
    if wheel.stat().st_size >= LARGEST_BYTES:
        sys.exit(f"{wheel} has {wheel.stat().st_size:,} bytes, and the limit is {LARGEST_BYTES:,}")
    print(wheel, tarball, sep="\n")


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit("usage: build_wheel.py BUILD CONDA_ENVIRONMENT OUT")
    main(*map(Path, sys.argv[1:]))
