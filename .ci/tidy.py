#!/usr/bin/env python3
"""Run clang-tidy over the project's sources and tests, skipping files already known to be clean.

    .ci/tidy.py [BUILD_DIR] [FILE...]

Most of the time goes into Qt's headers. So the files that the build compiles as one, those of a folder, are
checked as one too. Their text is joined unchanged, since some checks pass over a file that is only included.

Build first: tests include generated .moc files. Naming a header checks the sources that include it.
"""

from __future__ import annotations

import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

TOOL = "clang-tidy-22"
ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "stepwatch-build" / "tidy"
INCLUDE = re.compile(r'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)
UNITY_INCLUDE = re.compile(r'^#include "(.+\.cpp)"', re.MULTILINE)


@dataclass(frozen=True)
class Unit:
    """Sources that are compiled as one, with the flags Clang needs and the project files they read."""

    sources: list[Path]
    directory: str
    flags: list[str]
    inputs: list[Path]


def clang_flags(command: str) -> list[str]:
    """Drop the compiler, the files and the precompiled header, which Clang cannot read from GCC."""
    flags = []
    words = iter(shlex.split(command)[1:])
    for word in words:
        if word in ("-o", "-c"):
            next(words)
        elif word == "-include":
            header = next(words)
            if "cmake_pch" not in header:
                flags += [word, header]
        elif word not in ("-Winvalid-pch", "-fpch-preprocess") and not word.startswith("--param="):
            flags.append(word)
    # The analyzer follows calls less deeply in this mode, which saves two fifths of the time.
    return [*flags, "-Wno-unknown-warning-option", "-Xclang", "-analyzer-config", "-Xclang", "mode=shallow"]


def project_inputs(sources: list[Path], flags: list[str]) -> list[Path]:
    """The sources and all they include through -I. Following every branch of an #if errs on the safe side."""
    folders = [Path(flag[2:]) for flag in flags if flag.startswith("-I")]
    found = list(sources)
    for file in found:
        for name in INCLUDE.findall(file.read_text(errors="replace")):
            for folder in (file.parent, *folders):
                header = (folder / name).resolve()
                if header.is_file() and header not in found:
                    found.append(header)
    return found


def read_units(build: Path) -> list[Unit]:
    units = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file = Path(entry["directory"], entry["file"]).resolve()
        named = UNITY_INCLUDE.findall(file.read_text()) if file.parent.name == "unity" else [str(file)]
        sources = [
            source
            for source in ((ROOT / name).resolve() for name in named)
            if ROOT in source.parents and build not in source.parents and source.is_file()
        ]
        if sources:
            flags = clang_flags(entry["command"])
            units[file] = Unit(sources, entry["directory"], flags, project_inputs(sources, flags))
    return list(units.values())


def toolchain() -> str:
    """Versions of the tool and of the packages whose headers it reads."""
    version = subprocess.run([TOOL, "--version"], capture_output=True, text=True, check=True).stdout
    version = re.sub(r".*Host CPU.*", "", version)
    if not shutil.which("dpkg-query"):
        return version
    listed = re.findall(r"^\S+-dev$", (ROOT / "packaging" / "dependencies.txt").read_text(), re.MULTILINE)
    query = ["dpkg-query", "-W", TOOL, "libc6-dev", "libfmt-dev", "libstdc++-*-dev", *listed]
    return version + subprocess.run(query, capture_output=True, text=True, check=False).stdout


def cache_key(unit: Unit, build: Path, versions: str) -> str:
    configs = [folder / ".clang-tidy" for folder in unit.sources[0].parents if folder.is_relative_to(ROOT)]
    files = [file for file in (*configs, *unit.inputs) if file.is_file()]
    text = json.dumps(
        [versions, unit.flags, [[str(file), file.read_text(errors="replace")] for file in files]],
        ensure_ascii=False,
    )
    # Without the two folders in the key, every clone shares its results.
    return hashlib.sha256(
        text.replace(str(build), "<build>").replace(str(ROOT), "<root>").encode()
    ).hexdigest()


def check(unit: Unit, stamp: Path) -> bool:
    texts = [source.read_text().removesuffix("\n") + "\n" for source in unit.sources]
    places = [
        f"{source.relative_to(ROOT)}:{line + 1}"
        for source, text in zip(unit.sources, texts, strict=True)
        for line in range(text.count("\n"))
    ]
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as joined:
        joined.write("".join(texts))
        joined.flush()
        command = [TOOL, "--quiet", f"--config-file={ROOT}/.clang-tidy", joined.name, "--", *unit.flags]
        result = subprocess.run(command, cwd=unit.directory, capture_output=True, text=True, check=False)
    name = (unit.sources[0] if len(unit.sources) == 1 else unit.sources[0].parent).relative_to(ROOT)
    if result.returncode == 0:
        stamp.touch()
        print(f"clean  {name}", flush=True)
    else:
        findings = re.sub(
            rf"{re.escape(joined.name)}:(\d+)", lambda at: places[int(at[1]) - 1], result.stdout
        )
        print(f"FAILED {name}\n{findings}{result.stderr}", flush=True)
    return result.returncode == 0


def main(arguments: list[str]) -> int:
    if {"-h", "--help"} & set(arguments):
        print(__doc__)
        return 0
    paths = [Path(argument).resolve() for argument in arguments]
    build = paths.pop(0) if paths and paths[0].is_dir() else ROOT / "build"
    if not shutil.which(TOOL):
        sys.exit(f"{TOOL} is missing: run `packaging/quickstart install lint`")
    if not (build / "compile_commands.json").is_file():
        sys.exit(f"{build}/compile_commands.json is missing: run `packaging/quickstart test`")

    units = read_units(build)
    for path in paths:
        if not any(path in unit.inputs for unit in units):
            sys.exit(f"{path} is not part of the build in {build}")
    if paths:
        units = [unit for unit in units if set(paths) & set(unit.inputs)]

    CACHE.mkdir(parents=True, exist_ok=True)
    versions = toolchain()
    stamped = [(unit, CACHE / cache_key(unit, build, versions)) for unit in units]
    # The largest first, so that no core is left alone with one at the end.
    pending = sorted(
        (pair for pair in stamped if not pair[1].exists()), key=lambda pair: -len(pair[0].sources)
    )
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        failed = sum(not is_clean for is_clean in pool.map(lambda pair: check(*pair), pending))
    print(f"{TOOL}: {len(units)} units, {len(units) - len(pending)} from the cache, {failed} with findings")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
