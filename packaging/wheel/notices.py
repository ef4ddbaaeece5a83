"""The licences of all that a bundle holds, and its source."""

from __future__ import annotations

import io
import json
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from typing import Any

# Their code is in the program, though no file of theirs is copied.
COMPILED_IN = {"cli11", "cpp-expected", "fast_float", "nlohmann_json"}
# Their packages have no text of a licence, so NOTICE.md speaks for them.
WITHOUT_TEXT = {"libfreetype6", "libsqlite"}
# By the name of the folder that packaging/conda/CMakeLists.txt unpacks them into.
FROM_DEBIAN = {
    "md4c": ("MIT", ["LICENSE.md"]),
    "protozero": ("BSD-2-Clause AND Apache-2.0", ["LICENSE.md", "LICENSE.from_folly"]),
    "qcustomplot": ("GPL-3.0-or-later", ["GPL.txt"]),
}
# Their bills of materials name the copyright and the licence of the other people's code in them.
QT_MODULES = ["qtbase", "qtimageformats", "qtsvg"]
# Lists the source where git does not.
MANIFEST = "MANIFEST"


def packages_of(files: list[Path], environment: Path) -> list[dict[str, Any]]:
    """Conda's records of the packages that those files belong to."""
    records = [json.loads(path.read_text()) for path in sorted(environment.glob("conda-meta/*.json"))]
    wanted = {str(file.relative_to(environment.resolve())) for file in files}
    if strays := wanted.difference(*(record["files"] for record in records)):
        sys.exit(f"no package owns {sorted(strays)}")
    return [each for each in records if each["name"] in COMPILED_IN or wanted.intersection(each["files"])]


def info_of(package: dict[str, Any]) -> Path:
    info = Path(package["extracted_package_dir"], "info")
    if not info.is_dir():
        sys.exit(f"{info} has left conda's cache; delete the toolchain's environment, and try again")
    return info


def copy_licence(package: dict[str, Any], environment: Path, folder: Path) -> None:
    texts = info_of(package) / "licenses"
    if texts.is_dir():
        shutil.copytree(texts, folder)
    elif installed := [name for name in package["files"] if name.startswith("share/licenses/")]:
        folder.mkdir(parents=True)
        for name in installed:
            shutil.copy(environment / name, folder)
    elif package["name"] not in WITHOUT_TEXT:
        sys.exit(f"{package['name']} has no licence to ship")


def own_files(checkout: Path) -> list[str]:
    """Never a file that only lies in the checkout, which could be anybody's notes or keys."""
    if (checkout / ".git").exists():
        names = subprocess.check_output(["git", "-C", checkout, "ls-files", "-z"], text=True).split("\0")
    elif (checkout / MANIFEST).exists():
        names = (checkout / MANIFEST).read_text(encoding="utf-8").splitlines()
    else:
        sys.exit(f"{checkout} is neither a clone nor the source from a wheel, so its own files are unknown")
    return [name for name in names if (checkout / name).is_file()]


def pack_own_source(checkout: Path, file: Path) -> None:
    names = own_files(checkout)
    listing = "".join(f"{name}\n" for name in names).encode()
    manifest = tarfile.TarInfo(f"stepwatch/{MANIFEST}")
    manifest.size = len(listing)
    with tarfile.open(file, "w:xz") as archive:
        archive.addfile(manifest, io.BytesIO(listing))
        for name in names:
            archive.add(checkout / name, f"stepwatch/{name}", filter=anonymous)


def write_notices(
    folder: Path, originals: list[Path], environment: Path, checkout: Path, build: Path
) -> None:
    licences, source = folder / "licences", folder / "source"
    shutil.copytree(build / "debian-sources", source)
    pack_own_source(checkout, source / "stepwatch.tar.xz")
    rows = []
    with tarfile.open(source / "recipes.tar.xz", "w:xz") as archive:
        for package in packages_of(originals, environment):
            name, info = package["name"], info_of(package)
            archive.add(info / "recipe", name, filter=anonymous)
            copy_licence(package, environment, licences / name)
            rows.append(f"| {name} | {package['version']} | {package['license']} |\n")
    for name, (licence, files) in FROM_DEBIAN.items():
        (licences / name).mkdir()
        for file in files:
            shutil.copy(build / "_deps" / f"{name}-src" / file, licences / name)
        (original,) = source.glob(f"{name}_*.orig.*")
        rows.append(f"| {name} | {original.name.split('_')[1].partition('.orig')[0]} | {licence} |\n")
    for module in QT_MODULES:
        (bill,) = environment.glob(f"lib/qt6/sbom/{module}-*.spdx")
        shutil.copy(bill, licences / "qt6-main")
    (licences / "stepwatch").mkdir()
    shutil.copy(checkout / "LICENSE", licences / "stepwatch")
    (folder / "NOTICE.md").write_text(
        Path(__file__).with_name("NOTICE.md.in").read_text() + "".join(sorted(rows))
    )


def anonymous(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return entry
