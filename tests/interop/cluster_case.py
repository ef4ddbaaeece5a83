"""What the tests that launch inside the cluster have in common."""

import contextlib
import functools
import getpass
import json
import os
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from cluster import BUILD, daemon_logs, running_cluster

STEPWATCH = BUILD / "stepwatch"
ENDED = ("finished", "failed", "stopped")
PATIENCE = 45


def held(before="", after=""):
    """A command that prints `started` and waits until the test calls `release`."""
    return ["sh", "-c", f"{before}\necho started\nuntil [ -e released ]; do sleep 0.1; done\n{after}"]


def slurm(**keys):
    return {"kind": "slurm", **keys}


def with_report(test):
    @functools.wraps(test)
    def reporting(self):
        try:
            test(self)
        except Exception as error:
            error.add_note(self.report())
            raise

    return reporting


class ClusterCase(unittest.TestCase):
    """Each class gets a cluster, and each test a folder that is the working folder of its runs."""

    maxDiff = None
    is_large_site = False

    def __init_subclass__(cls):
        super().__init_subclass__()
        for name, test in list(vars(cls).items()):
            if name.startswith("test_"):
                setattr(cls, name, with_report(test))

    @classmethod
    def setUpClass(cls):
        cls.cluster = cls.enterClassContext(running_cluster(cls.is_large_site))
        cls.daemons = set(cls.cluster.processes())

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="test-", dir=self.cluster.folder))
        self.home = self.folder / "stepwatch"
        self.home.mkdir()
        self.runs = []
        self.variables = {}
        self.addCleanup(self.clear_cluster)

    def clear_cluster(self):
        self.variables = {}
        if self.is_large_site:
            self.output("scancel", "--clusters=far", f"--user={getpass.getuser()}")
        self.output("scancel", f"--user={getpass.getuser()}")
        self.wait_until("Slurm's queue is empty", lambda: not self.output("squeue", "-h"))
        self.kill(self.processes())

    def report(self):
        """The state and consoles of every run, then what runs and what the daemons said."""
        parts = []
        for run in self.runs:
            status = self.call(STEPWATCH, "status", run, "--json")
            parts.append(f"=== {run}\n{status.stdout}{status.stderr}")
            with contextlib.suppress(AssertionError, KeyError, ValueError):
                parts += [f"--- {name}\n{text[-3000:]}" for name, text in self.consoles(run).items()]
        parts.append("=== squeue\n" + self.call("squeue", "-t", "all", "-o", "%i %T %r %N %j").stdout)
        parts += ["=== processes", *(" ".join(words)[:200] for words in self.processes().values())]
        return "\n".join(parts) + daemon_logs(self.cluster.folder, "slurmctld")

    def start(self, *command, **streams):
        variables = [f"{name}={value}" for name, value in self.variables.items()]
        command = [self.cluster.enter, "env", f"STEPWATCH_HOME={self.home}", *variables, *command]
        return subprocess.Popen(command, cwd=self.folder, stdin=subprocess.DEVNULL, **streams)

    def call(self, *command):
        # Files, because a pipe would stay open for as long as any process that was left behind.
        with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as err:
            limit = ["timeout", "--foreground", "--verbose", "--signal=KILL", str(3 * PATIENCE)]
            code = self.start(*limit, *command, stdout=out, stderr=err).wait()
            out.seek(0)
            err.seek(0)
            return subprocess.CompletedProcess(command, code, out.read(), err.read())

    def output(self, *command):
        result = self.call(*command)
        self.assertEqual(result.returncode, 0, result)
        return result.stdout

    def wait_until(self, what, condition):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            self.assertLess(time.monotonic(), deadline, f"gave up waiting until {what}")
            time.sleep(0.2)
        return result

    def processes(self):
        return {pid: words for pid, words in self.cluster.processes().items() if pid not in self.daemons}

    def kill(self, pids):
        for pid in pids:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)

    def assert_nothing_left(self):
        """A shared SSH connection may stay."""

        def left():
            return [words for words in self.processes().values() if not is_ssh(words) and not is_login(words)]

        self.wait_until("no process is left", lambda: not left())

    def run_file(self, command, **keys):
        path = self.folder / f"{len(self.runs)}.run.json"
        run = {"version": 1, "command": command, "workdir": str(self.folder), "stop_grace_seconds": 1}
        path.write_text(json.dumps(run | keys))
        return path

    def try_launch(self, command, *options, **keys):
        result = self.call(STEPWATCH, "launch", self.run_file(command, **keys), *options)
        self.runs += result.stdout.splitlines()
        return result

    def launch(self, command, *options, exit_code=0, **keys):
        """The path of the one run."""
        result = self.try_launch(command, *options, **keys)
        self.assertEqual((result.returncode, len(result.stdout.splitlines())), (exit_code, 1), result)
        return self.runs[-1]

    def release(self):
        (self.folder / "released").touch()

    def status(self, run):
        return json.loads(self.output(STEPWATCH, "status", run, "--json"))

    def assert_status(self, run, **expected):
        status = self.status(run)
        self.assertEqual({key: status[key] for key in expected}, expected, run)

    def assert_ends(self, run, **expected):
        self.wait_until(f"{run} has ended", lambda: self.status(run)["state"] in ENDED)
        self.assert_status(run, **expected)

    def consoles(self, run):
        """The text of each console, by name. All the hosts see the same files."""
        texts = {}
        for console in self.status(run)["consoles"]:
            path = Path(console["path"][console["path"].index("/") :])
            texts[console["name"]] = path.read_text(errors="replace") if path.exists() else ""
        return texts

    def wait_for_text(self, run, text="started", console="output"):
        self.wait_until(f"{console} says {text!r}", lambda: text in self.consoles(run).get(console, ""))

    def export(self, run, *options):
        rows = self.output(STEPWATCH, "export", run, "--format", "jsonl", *options)
        return [json.loads(row) for row in rows.splitlines()]

    def losses(self, run):
        return [row["value"] for row in self.export(run) if row["tag"] == "loss"]


def is_ssh(words):
    return words[0].startswith("ssh:") or Path(words[0]).name == "ssh"


def is_login(words):
    """Whether this is sshd's end of a connection."""
    return words[0].startswith("sshd:")
