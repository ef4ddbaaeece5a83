"""The manual's commands work, its links lead somewhere, and its page on the command line is complete.

A command is a line of an `sh` block, or a span of code, that starts with `stepwatch` or
`packaging/quickstart`. It runs in a scratch folder that holds SAMPLES, under the names that the manual uses.
"""

import contextlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "tests/data"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.M | re.S)
OPTION = re.compile(r"(?<![\w-])--[a-z][a-z-]*")
REMOTE = re.compile(r"[\w@.-]+:")

SAMPLES = {
    "logs": "logs",
    "hook.json": "configs/hook.json",
    "profiler.json": "configs/profiler.json",
    "rules.json": "rules/version-1.rules.json",
    "run.json": "launch/version-1.run.json",
    "sweep.csv": "tables/sweep.csv",
    "sweep.stepwatch": "workspace/version-1.stepwatch",
}
PLACEHOLDERS = {"PATH", "FILE", "RUNFILE", "HOST"}
# These need a host, a Slurm or a run that has failed, so it is enough that the parser takes them.
ONLY_PARSED = {"test-host", "requeue", "resume"}


def prose(page):
    return BLOCK.sub("", page.read_text(encoding="utf-8"))


def commands(program):
    """{words after the program: a page that has them}"""
    found = {}
    for page in PAGES:
        lines = re.findall(r"`([^`]+)`", prose(page))
        for language, block in BLOCK.findall(page.read_text(encoding="utf-8")):
            lines += block.replace("\\\n", " ").splitlines() if language == "sh" else []
        for line in lines:
            if match := re.match(rf"(?:build/)?{program}(\s.*|$)", line, re.S):
                found[tuple(shlex.split(match[1], comments=True))] = page.name
    return found


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    targets = re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`]+`", "", prose(page)))
    for target in targets:
        if "://" not in target:
            path, _, anchor = target.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


class LinksTest(unittest.TestCase):
    def test_links_lead_somewhere(self):
        for page in PAGES:
            for path, anchor in links(page):
                with self.subTest(page=page.name, path=path.name, anchor=anchor):
                    self.assertTrue(path.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(path))

    def test_the_readme_lists_every_page(self):
        self.assertEqual(set(PAGES[1:]) - {path for path, _ in links(PAGES[0])}, set())

    def test_every_sample_of_a_stored_format_is_listed(self):
        listed = set(re.findall(r"`(\w+/(?:version|layout)-\d[^`]*)`", prose(ROOT / "docs/files.md")))
        samples = [*DATA.glob("*/version-*.*"), *DATA.glob("*/version-*/*"), *DATA.glob("*/layout-*")]
        self.assertEqual(listed, {str(path.relative_to(DATA)) for path in samples})

    def test_quickstart_has_its_commands(self):
        usage = subprocess.check_output([ROOT / "packaging/quickstart", "help"], text=True)
        known = re.findall(r"^  ([a-z-]+)", usage, re.M)
        documented = commands("packaging/quickstart")
        self.assertTrue(documented)
        for words, page in documented.items():
            with self.subTest(page=page, command=words):
                self.assertTrue(not words or words[0] in known)


class CommandsTest(unittest.TestCase):
    def setUp(self):
        self.binary = Path(os.environ["STEPWATCH_BINARY"]).resolve()
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name)
        for name, sample in SAMPLES.items():
            (shutil.copytree if (DATA / sample).is_dir() else shutil.copy)(DATA / sample, self.home / name)
        (self.home / "docs").symlink_to(ROOT / "docs")
        for name, text in {"project/train.py": "", "bin/ssh": "#!/bin/sh\nexit 255\n"}.items():
            (self.home / name).parent.mkdir()
            (self.home / name).write_text(text)
            (self.home / name).chmod(0o755)
        (self.home / "bin/python").symlink_to(sys.executable)
        # No display, none of the user's folders, and an ssh that reaches nothing.
        self.environment = {"HOME": str(self.home), "PATH": f"{self.home}/bin:{os.environ['PATH']}"}
        self.environment.update(
            (name, value) for name, value in os.environ.items() if name.endswith("SAN_OPTIONS")
        )
        self.subcommands = re.findall(r"^  ([a-z-]+) ", self.output("--help").split("Subcommands:")[1], re.M)
        self.addCleanup(self.stop_runs)

    def stepwatch(self, *words, timeout=20):
        return subprocess.run(
            [self.binary, *words],
            cwd=self.home,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=timeout,
            check=False,
        )

    def output(self, *words):
        result = self.stepwatch(*words)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def stop_runs(self):
        for run in json.loads(self.output("runs", "--json")):
            self.stepwatch("stop", run["path"])

    def assert_window_would_open(self, words):
        self.assertIn("There is no display", self.stepwatch(*words).stderr)
        # The parser takes any word for a path, and so a misspelt subcommand too.
        for before, word in zip(["", *words], words):
            if not (before.startswith("-") or word.startswith("-") or REMOTE.match(word)):
                self.assertTrue((self.home / word).exists(), f"{word} is no subcommand and no sample")

    def assert_works(self, words, operands):
        subcommand = words[0] if words and words[0] in self.subcommands else None
        operand = operands.get(subcommand, "logs")
        words = [operand if word in PLACEHOLDERS else word for word in words]
        if subcommand and operand and all(word.startswith("--") for word in words[1:]):
            words.append(operand)  # a sentence that only names the command
        if not subcommand and not {"--help", "--version"} & set(words):
            self.assert_window_would_open(words)
        elif subcommand in ONLY_PARSED or any(map(REMOTE.match, words)):
            result = self.stepwatch(*words)
            self.assertIn(result.returncode, (0, 1), result.stderr)
        elif ">" in words:
            self.output(*words[: words.index(">")])
        elif "--follow" in words:
            self.output(*(word for word in words if word != "--follow"))
            with contextlib.suppress(subprocess.TimeoutExpired):
                self.fail(f"It ended: {self.stepwatch(*words, timeout=1).stderr}")
        else:
            self.output(*words)

    def test_documented_commands_work(self):
        run = self.output("launch", "run.json", "--wait").strip()
        operands = {"check": "hook.json", "launch": "run.json", "runs": None, "test-host": "gpu-box"}
        operands.update(
            {"job-logs": run}, status=run, stop=run, requeue=run, resume=run, webhook=None, table="sweep.csv"
        )
        operands["menu-entry"] = "add"
        documented = commands("stepwatch")
        self.assertLessEqual(set(self.subcommands), {words[0] for words in documented if words})
        for words, page in documented.items():
            with self.subTest(page=page, command=shlex.join(words)):
                self.assert_works(words, operands)

    def test_the_examples_run_files_have_no_errors(self):
        for path in [*ROOT.glob("docs/examples/*.run.json"), *ROOT.glob("packaging/manual/*.run.json")]:
            with self.subTest(path.name):
                self.output("check", path)

    def sections(self):
        """{subcommand: its text on the command line's page, with the lead of its group}"""
        found = {}
        for group in prose(ROOT / "docs/command-line.md").split("\n## ")[1:]:
            lead, *sections = group.split("\n### ")
            found.update({section.split()[0]: lead + section for section in sections})
            if lead.startswith("The window"):
                found[None] = lead
        return found

    def test_options_and_choices_are_those_of_the_help(self):
        sections = self.sections()
        self.assertEqual(set(sections), {None, *self.subcommands})
        for subcommand, text in sections.items():
            with self.subTest(subcommand):
                usage = self.output(*filter(None, [subcommand, "--help"]))
                self.assertEqual(set(OPTION.findall(text)), set(OPTION.findall(usage)) - {"--help"})
                for choices in re.findall(r":\{(.*?)\}", usage):
                    self.assert_named(choices.split(","), text)

    def test_every_field_of_the_output_is_named(self):
        sections = self.sections()
        run = self.output("launch", "run.json", "--wait").strip()
        for subcommand, operand in {"inspect": "logs", "check": "hook.json", "status": run}.items():
            self.assert_named(json.loads(self.output(subcommand, operand, "--json")), sections[subcommand])
        for kind in re.search(r"KIND:\{(.*?)\}", self.output("export", "--help"))[1].split(","):
            header = self.output("export", "logs", "--what", kind).splitlines()[0]
            self.assert_named(header.split(","), sections["export"])

    def assert_named(self, names, text):
        self.assertEqual([name for name in names if f"`{name}`" not in text], [])
