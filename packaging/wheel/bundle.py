"""Adds Qt and every other library to an installed Stepwatch, so that it needs only glibc from the system."""

from __future__ import annotations

import re
import shutil
import subprocess
import sys
from os.path import relpath
from pathlib import Path

OWN_FOLDER = "lib/stepwatch"
PLUGINS = [
    "iconengines/libqsvgicon.so",
    "imageformats/libqgif.so",
    "imageformats/libqjpeg.so",
    "imageformats/libqsvg.so",
    "imageformats/libqwebp.so",
    "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
    "platforminputcontexts/libibusplatforminputcontextplugin.so",
    "platforms/libqoffscreen.so",
    "platforms/libqwayland.so",
    "platforms/libqxcb.so",
    "platformthemes/libqxdgdesktopportal.so",
    "wayland-decoration-client/libbradient.so",
    "wayland-shell-integration/libxdg-shell.so",
]
CATALOGUES = ["qtbase_de.qm", "qtbase_en.qm", "qtbase_zh_CN.qm"]
LOADED_WHEN_NEEDED = ["libcurl.so.4"]
GLIBC = re.compile(r"(ld-linux[\w-]*|lib(c|dl|m|pthread|resolv|rt|util))\.so\.\d+")
# `stepwatch menu-entry` writes these, with the program's path in them.
DESKTOP_FOLDERS = ["applications", "icons", "metainfo", "mime"]
# Fonts, keyboards and sound are set up by the system. Whatever else a library looks for, such as
# modules to load, it then looks for where only root can put it.
SYSTEM_FOLDERS = {b"/etc": b"/etc", b"/share": b"/usr/share", b"/var": b"/var", b"": b"/usr/lib/stepwatch"}
# Under its usual name, an older one in LD_PRELOAD would be taken for it.
PRIVATE_NAMES = {"libstdc++.so.6": "libstdc++-stepwatch.so.6"}
# Fontconfig 2.18 replaces the caches of older versions with links to its own. With another name for the
# architecture in the names of its files, it leaves the desktop's alone. Its code holds that name
# in pieces of eight bytes.
FONT_CACHE_NAMES = (b"-le64.ca", b"-swch.ca")


class Bundle:
    def __init__(self, tree: Path, environment: Path) -> None:
        self.tree = tree
        self.environment = environment
        self.libraries = tree / OWN_FOLDER / "libraries"
        self.binaries = [tree / "bin/stepwatch", tree / OWN_FOLDER / "modules/window.so"]
        self.originals: list[Path] = []

    def complete(self) -> None:
        for folder in DESKTOP_FOLDERS:
            shutil.rmtree(self.tree / "share" / folder)
        qt = self.tree / OWN_FOLDER / "qt"
        for name in CATALOGUES:
            self._copy(self.environment / "share/qt6/translations" / name, qt / "translations" / name)
        for name in PLUGINS:
            self.binaries.append(
                self._copy(self.environment / "lib/qt6/plugins" / name, qt / "plugins" / name)
            )
        for name in LOADED_WHEN_NEEDED:
            self._add_library(name)
        for binary in self.binaries:  # which grows meanwhile
            for name in self._tool("patchelf", "--print-needed", binary).split():
                self._add_library(name)
        for binary in self.binaries:
            self._tool("x86_64-conda-linux-gnu-strip", "--strip-unneeded", binary)
            # An RPATH outranks the user's LD_LIBRARY_PATH, and unlike a variable it reaches no job.
            self._tool(
                "patchelf",
                "--force-rpath",
                "--set-rpath",
                "$ORIGIN/" + relpath(self.libraries, binary.parent),
                binary,
            )
            for usual, private in PRIVATE_NAMES.items():
                self._tool("patchelf", "--replace-needed", usual, private, binary)
            binary.write_bytes(without_prefix(binary.read_bytes(), bytes(self.environment)))
        for usual, private in PRIVATE_NAMES.items():
            renamed = (self.libraries / usual).rename(self.libraries / private)
            self._tool("patchelf", "--set-soname", private, renamed)
            self.binaries[self.binaries.index(self.libraries / usual)] = renamed
        fontconfig = self.libraries / "libfontconfig.so.1"
        fontconfig.write_bytes(fontconfig.read_bytes().replace(*FONT_CACHE_NAMES))

    def newest_glibc(self) -> tuple[int, int]:
        symbols = self._tool("x86_64-conda-linux-gnu-objdump", "--private-headers", *self.binaries)
        return max((int(major), int(minor)) for major, minor in re.findall(r"GLIBC_(\d+)\.(\d+)", symbols))

    def _add_library(self, name: str) -> None:
        if GLIBC.fullmatch(name) or (self.libraries / name).exists():
            return
        found = [*self.environment.glob(f"lib/{name}"), *self.environment.glob(f"lib/pulseaudio/{name}")]
        if not found:
            sys.exit(f"{name} is needed, and is not in {self.environment}")
        self.binaries.append(self._copy(found[0], self.libraries / name))

    def _copy(self, original: Path, copy: Path) -> Path:
        copy.parent.mkdir(parents=True, exist_ok=True)
        self.originals.append(original.resolve())
        return shutil.copyfile(original, copy)

    def _tool(self, name: str, *arguments: str | Path) -> str:
        return subprocess.check_output([self.environment / "bin" / name, *arguments], text=True)


def without_prefix(binary: bytes, prefix: bytes) -> bytes:
    """Conda writes its folder into libraries. Each such text gets the system's, and keeps its length."""

    def rewrite(match: re.Match[bytes]) -> bytes:
        text = match[0]
        for ours, theirs in SYSTEM_FOLDERS.items():
            text = text.replace(prefix + ours, theirs)
        if len(text) > len(match[0]):
            sys.exit(f"{prefix.decode()} is too short to be replaced; choose a longer XDG_CACHE_HOME")
        return text.ljust(len(match[0]), b"\0")

    return re.sub(re.escape(prefix) + rb"[^\0]*", rewrite, binary)
