#!/usr/bin/env python3
"""Run clang-tidy over the project's sources and tests, skipping files already known to be clean.

    .ci/tidy.py [BUILD_DIR] [FILE...]

Most of the time goes into Qt's headers, so files are first tried several at once, joined into one. Only where
that is not clean is each checked by itself.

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

TOOL = "clang-tidy-19"
ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "stepwatch-build" / "tidy"
INCLUDE = re.compile(r'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)
DEFINED = re.compile(
    r"^(?:(?:class|struct|enum|using) (?:class )?|[\w\[][^(={\n]*(?:[ *&]|\n +))(\w+)\s*[({=:]\W?",
    re.MULTILINE,
)
MOST_IN_BATCH = 12


@dataclass(frozen=True)
class Unit:
    """One source file, with the flags Clang needs and the project files it reads."""

    source: Path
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
        elif word not in ("-Winvalid-pch", "-fpch-preprocess"):
            flags.append(word)
    return [*flags, "-Wno-unknown-warning-option"]


def project_inputs(source: Path, flags: list[str]) -> list[Path]:
    """The source and all it includes through -I. Following every branch of an #if errs on the safe side."""
    folders = [Path(flag[2:]) for flag in flags if flag.startswith("-I")]
    found = [source]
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
        source = Path(entry["directory"], entry["file"]).resolve()
        if ROOT in source.parents and build not in source.parents and source.is_file():
            flags = clang_flags(entry["command"])
            units[source] = Unit(source, entry["directory"], flags, project_inputs(source, flags))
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
    configs = [folder / ".clang-tidy" for folder in unit.source.parents if folder.is_relative_to(ROOT)]
    files = [file for file in (*configs, *unit.inputs) if file.is_file()]
    text = json.dumps(
        [versions, unit.flags, [[str(file), file.read_text(errors="replace")] for file in files]],
        ensure_ascii=False,
    )
    # Without the two folders in the key, every clone shares its results.
    return hashlib.sha256(
        text.replace(str(build), "<build>").replace(str(ROOT), "<root>").encode()
    ).hexdigest()


def private_part(text: str) -> str:
    return "".join(re.findall(r"^namespace \{$(.*?)^\} // namespace$", text, re.MULTILINE | re.DOTALL))


def with_own_names(unit: Unit) -> str:
    """Its text, with the names that many files define for themselves made unique."""
    text = unit.source.read_text()
    suffix = "N" + hashlib.sha256(bytes(unit.source)).hexdigest()[:6]
    for name in set(DEFINED.findall(private_part(text))):
        if re.fullmatch(r"k[A-Z]\w*|Text", name):
            text = re.sub(rf"(?<![:.\w]){name}\b", name + suffix, text)
    return text


def batches_of(units: list[Unit]) -> list[list[Unit]]:
    """Those of a batch have the same flags, and as far as a glance tells, define different names."""
    batches: list[tuple[list[Unit], set[str]]] = []
    for unit in units:
        text = with_own_names(unit)
        names = {
            *DEFINED.findall(private_part(text)),
            *re.findall(r"^(?:int|#define) (\w+)\(", text, re.MULTILINE),
        }
        for members, taken in batches:
            if len(members) < MOST_IN_BATCH and members[0].flags == unit.flags and not names & taken:
                members.append(unit)
                taken.update(names)
                break
        else:
            batches.append(([unit], names))
    return [members for members, _ in batches]


def suspects_in(batch: list[Unit]) -> list[Unit]:
    """Those that the joined file does not show to be clean."""
    if len(batch) < 2:
        return batch
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as joined:
        texts = [with_own_names(unit) + "\n" for unit in batch]
        joined.write("".join(texts))
        joined.flush()
        command = [
            TOOL,
            "--quiet",
            f"--config-file={ROOT}/.clang-tidy",
            joined.name,
            "--",
            *batch[0].flags,
            "-Wno-shadow",
        ]
        result = subprocess.run(command, cwd=batch[0].directory, capture_output=True, text=True, check=False)
    if result.returncode == 0:
        return []
    errors = re.findall(r"^(\S+):(\d+):\d+: error", result.stdout, re.MULTILINE)
    if not errors or any(file != joined.name for file, _ in errors):
        return batch
    owners = [unit for unit, text in zip(batch, texts, strict=True) for _ in range(text.count("\n"))]
    blamed = [owners[int(line) - 1] for _, line in errors]
    # After a compiler's error, not every check has run on the others.
    others = [unit for unit in batch if unit not in blamed]
    unsure = suspects_in(others) if "clang-diagnostic" in result.stdout else []
    return [unit for unit in batch if unit in blamed or unit in unsure]


def check_batch(batch: list[Unit], stamps: dict[Path, Path]) -> int:
    """Returns how many have findings."""
    suspects = suspects_in(batch)
    failed = 0
    for unit in batch:
        if unit not in suspects or check(unit):
            stamps[unit.source].touch()
            print(
                f"clean  {unit.source.relative_to(ROOT)}{' (alone)' if unit in suspects else ''}", flush=True
            )
        else:
            failed += 1
    return failed


def check(unit: Unit) -> bool:
    command = [TOOL, "--quiet", str(unit.source), "--", *unit.flags]
    result = subprocess.run(command, cwd=unit.directory, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(f"FAILED {unit.source.relative_to(ROOT)}\n{result.stdout}{result.stderr}", flush=True)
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
    stamps = {unit.source: CACHE / cache_key(unit, build, versions) for unit in units}
    pending = [unit for unit in units if not stamps[unit.source].exists()]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        failed = sum(pool.map(lambda batch: check_batch(batch, stamps), batches_of(pending)))
    print(f"{TOOL}: {len(units)} files, {len(units) - len(pending)} from the cache, {failed} with findings")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
