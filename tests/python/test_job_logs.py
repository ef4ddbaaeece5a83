"""A run owns the logs that its job writes. Each test launches real jobs with the program."""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

STEPWATCH = os.environ["STEPWATCH_BINARY"]
RESOURCES = Path(__file__).resolve().parents[2] / "resources"
EVENTS = next((RESOURCES.parent / "tests/data/logs").glob("**/events.out.tfevents.*"))

PRELUDE = """
import os, subprocess, sys, time

def log(path, *values, mode="a"):
    os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
    with open(path, mode) as file:
        file.write("step,loss\\n" if file.tell() == 0 else "")
        file.writelines(f"{value},{value}\\n" for value in values)

def wait_for(path):
    while not os.path.exists(path):
        time.sleep(0.02)

def mark(path):
    open(path, "w").close()
"""
SHELL_WAITS = "until [ -e released ]; do sleep 0.05; done"


def python(code, *flags):
    return [sys.executable, *flags, "-c", PRELUDE + code]


class JobLogsTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.top = Path(tempfile.mkdtemp()).resolve()
        self.addCleanup(shutil.rmtree, self.top)
        self.work = self.top / "work"
        self.work.mkdir()
        self.variables = {**os.environ, "STEPWATCH_HOME": str(self.top / "home")}

    def call(self, *words, exit_code=0):
        result = subprocess.run(
            [STEPWATCH, *map(str, words)], env=self.variables, capture_output=True, text=True, check=False
        )
        self.assertEqual(result.returncode, exit_code, result)
        return result

    def start(self, command, *options, **keys):
        """The paths of the runs."""
        file = self.top / "test.run.json"
        file.write_text(json.dumps({"version": 1, "command": command, "workdir": str(self.work), **keys}))
        runs = self.call("launch", file, *options).stdout.splitlines()
        for run in runs if "--wait" not in options else []:
            self.addCleanup(subprocess.run, [STEPWATCH, "stop", run], env=self.variables, capture_output=True)
        return runs

    def complete(self, command, **keys):
        return self.start(command, "--wait", **keys)[0]

    def wait_until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.1)

    def release(self, *runs):
        (self.work / "released").touch()
        for run in runs:
            self.wait_until(lambda run=run: self.call("status", run).stdout.startswith("Finished"))

    def rows(self, path):
        return [json.loads(row) for row in self.call("export", path, "--format", "jsonl").stdout.splitlines()]

    def losses(self, run):
        """The values by folder, as the script named it."""
        found = {}
        for row in self.rows(run):
            if row["tag"] == "loss":
                found.setdefault(row.get("folder", ""), []).append(row["value"])
        return found

    def logs(self, run, *options):
        return {
            log["name"]: log["state"]
            for log in json.loads(self.call("job-logs", run, "--json", *options).stdout)
        }

    def console(self, run):
        return next(Path(run).glob("attempts/1/hosts/*/processes/0/console.log")).read_text()

    def put(self, name, text="step,loss\n90,90\n"):
        path = self.work / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def test_logs_show_while_the_job_runs_and_older_ones_do_not(self):
        self.put("runs/old/metrics.csv")
        (run,) = self.start(
            python(f"""
open("runs/old/metrics.csv").read()
log("runs/new/metrics.csv", 1)
log("{self.top}/far/.away/metrics.csv", 2)
wait_for("released")
log("runs/new/metrics.csv", 3)
""")
        )
        self.wait_until(lambda: self.losses(run) == {"runs/new": [1], "far/_away": [2]})
        self.put("runs/new/stranger.csv")
        self.release(run)
        self.assertEqual(self.losses(run), {"runs/new": [1, 3], "far/_away": [2]})
        self.assertEqual(os.listdir(self.top / "home/runs"), [Path(run).name])

    def test_children_renames_and_odd_names(self):
        run = self.complete(
            python("""
import multiprocessing, pathlib
child = multiprocessing.get_context("fork").Process(target=log, args=("forked/m.csv", 1))
child.start(), child.join()
subprocess.run([sys.executable, "-c", "print('step,loss', '2,2', sep=chr(10), file=open('m.csv', 'w'))"])
log("atomic/m.csv.part", 3), os.replace("atomic/m.csv.part", "atomic/m.csv")
log("draft/m.csv", 4), time.sleep(0.5), os.rename("draft", "final")
os.mkdir("größe\\n1"), pathlib.Path("größe\\n1/m.csv").write_text("step,loss\\n5,5\\n")
log("emptied/m.csv", 6), time.sleep(0.01)
log("emptied/m.csv", 7, mode="w")
""")
        )
        self.assertEqual(
            self.losses(run),
            {"forked": [1], "": [2], "atomic": [3], "final": [4], "größe\n1": [5], "emptied": [7]},
        )

    def test_an_older_log_gives_only_what_the_job_added(self):
        for name in ("appended/m.csv", "moved/m.csv", "untouched/m.csv", "updated/m.csv"):
            self.put(name)
        run = self.complete(
            python("""
log("appended/m.csv", 1, 2)
os.rename("moved/m.csv", "moved/backup.csv")
open("untouched/m.csv", "r+").close()
with open("updated/m.csv", "r+") as file:
    file.read(), file.write("3,3\\n")
""")
        )
        self.assertEqual(self.losses(run), {"appended": [1, 2], "updated": [3]})

    def test_a_disk_whose_clock_is_behind_loses_nothing(self):
        run = self.complete(python('log("m.csv", 1), os.utime("m.csv", (1e9, 1e9))'))
        self.assertEqual(self.losses(run), {"": [1]})

    def test_sweep_members_in_one_folder_get_their_own_rows(self):
        runs = self.start(
            [
                *python("""
own = int(sys.argv[1])
mark(f"here{own}"), wait_for(f"here{3 - own}")
log(f"runs/{own}/m.csv", own)
for turn in range(own, 7, 2):
    if turn > 1:
        wait_for(f"turn{turn}")
    log("results.csv", turn), mark(f"turn{turn + 1}")
"""),
                "{n}",
            ],
            "--wait",
            sweep={"grid": {"n": [1, 2]}, "limit": 2},
        )
        self.assertEqual(self.losses(runs[0]), {"runs/1": [1], "": [1, 3, 5]})
        self.assertEqual(self.losses(runs[1]), {"runs/2": [2], "": [2, 4, 6]})
        self.assertEqual(self.logs(runs[0]), {"runs/1/m.csv": "owned", "results.csv": "owned"})
        listed = json.loads(self.call("inspect", self.top, "--json").stdout)["by_run"]
        self.assertEqual(len(listed), 2)

    def test_a_later_run_does_not_change_one_that_ended_or_still_runs(self):
        ended = self.complete(python('log("m.csv", 1, 2, mode="w")'))
        (running,) = self.start(python('log("m.csv", 3, mode="w"), wait_for("released")'))
        self.wait_until(lambda: self.losses(running) == {"": [3]})
        last = self.complete(python('log("m.csv", 3, 4, 5, mode="w")'))
        self.release(running)
        self.assertEqual([self.losses(run)[""] for run in (ended, running, last)], [[1, 2], [3], [3, 4, 5]])

    def test_a_training_started_by_hand_does_not_change_a_live_run(self):
        (run,) = self.start(
            python("""
log("a/m.csv", 1, 2), log("b/m.csv", 1, 2), time.sleep(2), mark("idle"), wait_for("go")
log("b/m.csv", 3, mode="w"), wait_for("released"), log("a/m.csv", 3)
""")
        )
        self.wait_until((self.work / "idle").exists)
        self.put("a/m.csv"), self.put("go")
        self.wait_until(lambda: self.losses(run)["b"] == [3])
        self.release(run)
        self.assertEqual(self.losses(run), {"a": [1, 2, 3], "b": [3]})

    def test_a_killed_run_keeps_its_curves(self):
        (run,) = self.start(
            python('log("m.csv", 1), wait_for("go"), log("m.csv", 2), os.kill(os.getpid(), 9)')
        )
        self.wait_until(lambda: self.losses(run) == {"": [1]})
        journal = next(Path(run).glob("attempts/1/hosts/*/processes/0/journal")).read_text()
        os.kill(int(journal.partition("supervisor ")[2].split()[0]), signal.SIGKILL)
        (self.work / "go").touch()
        self.wait_until(lambda: not (self.top / "home/runs/.writers").exists())
        self.complete(python('log("m.csv", 7, 8, 9, mode="w")'))
        self.assertEqual(self.losses(run), {"": [1, 2]})

    def test_two_runs_that_hold_one_file_get_none_of_each_others_numbers(self):
        code = """
file = open("m.csv", "a", buffering=1)
file.write(f"step,loss\\n1,{sys.argv[1]}\\n"), wait_for("go")
file.write(f"2,{sys.argv[1]}\\n"), mark("wrote" + sys.argv[1]), wait_for("released")
"""
        (first,) = self.start([*python(code), "1"])
        self.wait_until(lambda: self.losses(first))
        (second,) = self.start([*python(code), "2"])
        self.wait_until(lambda: str(self.work / "m.csv") in self.call("inspect", first).stderr)
        self.put("go")
        self.wait_until(lambda: len(list(self.work.glob("wrote*"))) == 2)
        self.release(first, second)
        self.assertEqual((self.losses(first), self.losses(second)), ({"": [1]}, {}))
        self.assertEqual(self.logs(second), {"m.csv": "offered"})

    def test_delete_leaves_the_scripts_files(self):
        run = self.complete(
            python(
                'import sqlite3; sqlite3.connect("mlflow.db").execute("create table t(a)"); log("m.csv", 1)'
            )
        )
        self.assertEqual(self.logs(run), {"m.csv": "owned", "mlflow.db": "owned"})
        before = {path.name: path.read_bytes() for path in self.work.iterdir()}
        subprocess.run(
            ["sh", "-c", '. "$0" && delete_run "$1"', RESOURCES / "host/delete.sh", run], check=True
        )
        self.assertFalse(os.path.exists(run))
        self.assertEqual({path.name: path.read_bytes() for path in self.work.iterdir()}, before)

    def test_other_programs_give_what_they_hold_open_or_alone_create(self):
        self.put("older/m.csv")
        self.put("other/m.csv")
        (run,) = self.start(
            [
                "sh",
                "-c",
                f"""exec 3>{self.top}/m.csv 4>>older/m.csv; printf 'step,loss\\n1,1\\n' >&3; echo 2,2 >&4
                mkdir -p a/b; printf 'step,loss\\n3,3\\n' >a/b/m.csv; {SHELL_WAITS}
                mkdir late; printf 'step,loss\\n4,4\\n' >late/m.csv""",
            ]
        )
        self.wait_until(lambda: self.losses(run) == {"": [1], "older": [2], "a/b": [3]})
        self.release(run)
        self.assertEqual(self.losses(run)["late"], [4])

    def test_a_python_that_cannot_be_heard_counts_as_another_program(self):
        child = f"subprocess.run({python('log(sys.argv[1], 1)', '-S')!r} + ['child/m.csv'], env={{}})"
        self.assertEqual(self.losses(self.complete(python(child))), {"child": [1]})
        self.assertEqual(self.losses(self.complete(python('log("alone/m.csv", 2)', "-I"))), {"alone": [2]})

    def test_what_either_of_two_programs_may_have_written_is_offered(self):
        (other,) = self.start(["sh", "-c", SHELL_WAITS])
        run = self.complete(["sh", "-c", r"mkdir -p a/b; printf 'step,loss\n1,1\n' >a/b/m.csv"])
        self.release(other)
        for each in (run, other):
            self.assertEqual((self.logs(each), self.losses(each)), ({"a/b/m.csv": "offered"}, {}))
        self.assertIn("stepwatch job-logs", self.call("inspect", run).stderr)
        self.put("a/b/m.csv")

        self.call("job-logs", run, "--add", self.work / "a/b/m.csv")
        self.call("job-logs", other, "--leave-out", "a/b/m.csv")
        self.assertEqual((self.logs(run), self.losses(run)), ({"a/b/m.csv": "owned"}, {"a/b": [1]}))
        self.assertEqual((self.logs(other), self.losses(other)), ({"a/b/m.csv": "declined"}, {}))
        self.assertEqual(self.call("inspect", other).stderr, "")
        self.assertIn("n.csv", self.call("job-logs", run, "--add", "n.csv", exit_code=1).stderr)

    def test_a_run_appears_once_beside_the_folder_that_it_wrote_to(self):
        self.put("runs/old/m.csv")
        run = self.complete(
            python(f"""
log("runs/new/m.csv", 1)
open("runs/{EVENTS.name}", "wb").write(open({str(EVENTS)!r}, "rb").read())
""")
        )

        def listed():
            return {
                each["run"] for each in json.loads(self.call("inspect", self.top, "--json").stdout)["by_run"]
            }

        own = str(Path(run).relative_to(self.top))
        self.assertEqual(listed(), {own, "work/runs/old"})
        self.put("runs/new/m.csv")  # A training that was started by hand has replaced it.
        self.assertEqual(listed(), {own, "work/runs/old", "work/runs/new"})

    def test_checkpoints_and_datasets_are_no_logs(self):
        run = self.complete(
            python("""
for name in ("model.safetensors", "config.json", "vocab.txt", "trainer_state.json"):
    log("out/checkpoint-5/" + name)
log("out/before.csv", 1)
for number in range(1200):
    open(f"out/{number}.csv", "w").write("id,pred\\n0,1\\n1,0\\n")
for number in range(120):
    log(f"out/seed{number}.csv", 1, mode="w")
log(".cache/tool/m.csv", 1)
open("corpus.jsonl", "w").write("x" * (20 << 20))
log("out/m.csv", 1, mode="w")
""")
        )
        names = ["checkpoint-5/trainer_state.json", "before.csv", "m.csv"]
        names += [f"seed{number}.csv" for number in range(120)]
        self.assertEqual(self.logs(run), {f"out/{name}": "owned" for name in names})
        self.assertLess(sum(path.lstat().st_size for path in Path(run).rglob("*")), 5 << 20)

    def write_all(self, files):
        """Runs a job that writes the texts, none of which is in its command."""
        (self.top / "texts").write_text(json.dumps(files))
        return self.complete(
            python("""
import json
for name, text in json.load(open("../texts")).items():
    open(name, "w").write(text)
""")
        )

    def files_with(self, run, text):
        files = [path for path in Path(run).rglob("*") if path.is_file() and not path.is_symlink()]
        return [path.name for path in files if text in path.read_bytes()]

    def test_what_is_no_log_is_not_copied(self):
        def rows(line):
            return "".join(line.replace("#", str(number)) + "\n" for number in range(30))

        run = self.write_all(
            {
                "token.txt": "HIDDEN\n",
                "env.txt": "AWS_KEY=HIDDEN\nSHLVL=2\n",
                "config.json": '{"lr": 0.1, "note": "HIDDEN"}',
                "login.json": '{"user": "HIDDEN", "port": 22}',
                "agent_trace.json": '{"said": "HIDDEN"}',
                "config.yaml": "lr: 0.1\nnote: HIDDEN\n",
                "mail.log": rows("2026-01-01 12:00:0#.123 sent to HIDDEN# at 10.0.0.#"),
                "split.csv": "id,name,age,label\n" + rows("#,HIDDEN#,4#,1"),
                "train.jsonl": rows('{"idx": #, "text": "HIDDEN", "label": 1}'),
                "generations.txt": rows("HIDDEN sample #: total=3.# price: #.5"),
                "sensor.csv": "timestamp,patient,pulse\n" + rows("#,HIDDEN,6#"),
                "answers.csv": "step,said,reward\n" + rows("#,HIDDEN is what it said to me,0.#"),
            }
        )
        self.assertEqual(self.files_with(run, b"HIDDEN"), [])
        self.assertEqual(
            self.logs(run), dict.fromkeys(["generations.txt", "sensor.csv", "answers.csv"], "offered")
        )
        self.call("job-logs", run, "--add", "answers.csv")
        self.assertEqual({row["tag"] for row in self.rows(run)}, {"reward"})

    def test_logs_of_every_shape_arrive(self):
        files = {
            "words.csv": "epoch,split,fitness\n" + "".join(f"{n},train,0.{n}\n" for n in range(300)),
            "no_step.csv": "train_loss,val_acc\n0.5,0.1\n",
            "monitor.csv": '#{"t_start": 1}\nr,l,t\n1.0,20,0.5\n2.0,30,0.9\n',
            "titled.csv": "My training\n\nStep;Wert\n1;0,5\n",
            "a.jsonl": '{"model": "x", "text": "y"}\n{"global_step": 1, "train": {"loss": NaN}}\n',
            "late.log": "loading a file\n" * 20000 + "Epoch [1/3] Loss: 0.5\n",
            "for_a_pattern.log": "1 -> 2.5\n2 -> 2.4\n3 -> 2.3\n",
            "a.txt": "step 1 | loss 2.3\n",
            "b.txt": "wobble=0.1\nwobble=0.2\nwobble=0.3\n",
            "c.txt": "epoch  train_loss\n1  0.5\n",
            **dict.fromkeys(["log", "tmp_log.txt", "rank.log", "rank.log.1", "job.o12"], "step 1 loss 2.3\n"),
            "trace.json": '{"traceEvents": []}',
        }
        self.assertEqual(self.logs(self.write_all(files)), dict.fromkeys(files, "owned"))

    def test_secrets_in_logs_and_settings_are_masked_in_the_copy(self):
        run = self.write_all(
            {
                "train.log": "Namespace(hf_token='HIDDEN', d='pg://u:HIDDEN@h')\nstep 1 loss_per_token=2.5\n",
                "hparams.yaml": "api_key: HIDDEN\n  HIDDEN\ndb:\n  password: 'HIDDEN'\n  port: 5\nlr: 0.1\n",
            }
        )
        self.assertEqual(self.files_with(run, b"HIDDEN"), [])
        self.assertEqual([row["value"] for row in self.rows(run)], [2.5])
        settings = self.call("export", run, "--what", "hparams")
        self.assertEqual(settings.stderr, "")
        self.assertIn("db.port", settings.stdout)

    def test_a_secret_that_comes_in_two_writes_is_masked(self):
        (run,) = self.start(
            python("""
file = open("train.log", "w")
file.write("step 1 loss 2.5\\npass"), file.flush(), wait_for("released")
file.write("word=" + "hidden".upper() + "\\n"), file.close()
""")
        )
        self.wait_until(lambda: self.losses(run))
        self.release(run)
        self.assertEqual(self.files_with(run, b"HIDDEN"), [])

    def test_nothing_outlives_a_private_temporary_folder(self):
        (run,) = self.start(
            python("""
import shutil, tempfile
with tempfile.TemporaryDirectory(dir=".") as folder:
    log(folder + "/m.csv", 123000 + 456), log(folder + "/kept.csv", 2), wait_for("released")
    shutil.copy(folder + "/kept.csv", ".")
""")
        )
        self.wait_until(lambda: len(self.rows(run)) == 2)
        self.assertEqual(self.files_with(run, b"123456,"), [])
        self.release(run)
        self.assertEqual(self.logs(run), {"kept.csv": "owned"})

    def test_a_copy_is_no_more_open_than_its_log(self):
        run = self.complete(
            python("""
os.umask(0o022), os.mkdir("closed", 0o700)
log("closed/a.csv", 1), log("b.csv", 1), log("c.csv", 1), time.sleep(0.6), os.chmod("c.csv", 0o600)
""")
        )
        modes = {path.name: path.stat().st_mode & 0o777 for path in Path(run).glob("**/logs/**/*.csv")}
        self.assertEqual(modes, {"a.csv": 0o600, "b.csv": 0o644, "c.csv": 0o600})

    def test_a_rotated_or_renamed_log_keeps_its_points(self):
        self.put("older/m.csv")
        run = self.complete(
            python("""
import logging.handlers, shutil
for folder, pause in (("fast", 0), ("slow", 0.03)):
    os.mkdir(folder)
    handler = logging.handlers.RotatingFileHandler(folder + "/train.log", maxBytes=150, backupCount=9)
    for step in range(40):
        handler.emit(logging.makeLogRecord({"msg": f"step {step} loss {step}.0"})), time.sleep(pause)
log("done/m.csv", 1), os.rename("done/m.csv", "done/m.finished")
log("older/m.csv", 2), os.rename("older/m.csv", "older/final.csv")
for count in (1, 2, 3):
    log("whole/m.csv", *range(count)), time.sleep(0.3)
    if count < 3:
        os.rename("whole/m.csv", "whole/m.csv.bak")
log("emptied/m.csv", 1), time.sleep(0.6), log("emptied/m.csv", 2)
shutil.copy("emptied/m.csv", "emptied/m.csv.1"), log("emptied/m.csv", 3, mode="w")
""")
        )
        steps = list(range(40))
        self.assertEqual(
            self.losses(run),
            {
                "fast": steps,
                "slow": steps,
                "done": [1],
                "older": [2],
                "whole": [0, 1, 2],
                "emptied": [1, 2, 3],
            },
        )

    def test_copies_of_older_logs_are_not_adopted(self):
        self.put("old/m.csv")
        run = self.complete(
            python("""
import shutil
log("new/m.csv", 1)
shutil.copytree("old", "tree"), shutil.copytree("new", "twice")
shutil.unpack_archive(shutil.make_archive("all", "tar", "old"), "unpacked")
os.mkdir("resumed"), shutil.copyfile("old/m.csv", "resumed/m.csv"), log("resumed/m.csv", 91)
os.system("cp -r old by_cp")
""")
        )
        self.assertEqual(self.losses(run), {"new": [1], "resumed": [91]})

    def test_the_files_of_trackers_are_carried(self):
        mlflow, wandb = "mlruns/0/" + "a" * 32, "wandb/offline-run-20260101_120000-abc"
        self.put("mlruns/0/meta.yaml")
        run = self.complete(
            python(f"""
for name in ("{mlflow}/meta.yaml", "{mlflow}/metrics/train/loss", "{mlflow}/artifacts/model.pkl"):
    log(name)
log("o/.hydra/config.yaml")
os.makedirs("{wandb}/files/media"), log("{wandb}/logs/debug.log")
os.system("cd {wandb}; for name in run-abc.wandb files/config.yaml files/media/a.png; do echo x >$name; done")
""")
        )
        copies = next(Path(run).glob("attempts/1/hosts/*/logs"))
        self.assertCountEqual(
            [str(path.relative_to(copies)) for path in copies.rglob("*") if path.is_file()],
            [
                *("mlruns/0/meta.yaml", f"{mlflow}/meta.yaml", f"{mlflow}/metrics/train/loss"),
                *(f"{wandb}/run-abc.wandb", f"{wandb}/files/config.yaml", f"{wandb}/files/media/a.png"),
                "o/.hydra/config.yaml",
            ],
        )

    def test_the_script_cannot_tell(self):
        self.put("site/sitecustomize.py", "print('own sitecustomize')")
        command = python("""
import threading
log("m.csv", 1)
for name in (None, "a\\0.csv", "missing/m.csv", "m.csv/m.csv"):
    try:
        open(name, "w")
    except Exception as error:
        print(repr(error), error.__context__)
print(os.listdir("/proc/self/fd"), threading.active_count(), sorted(os.listdir()))
print([finder.__module__ for finder in sys.meta_path if "stepwatch" not in finder.__module__])
print(sorted(name for name in sys.modules if "stepwatch" not in name and name != "__future__"))
class Late:
    def __del__(self, open=open):
        open("late.csv", "w").close()
sys.late = Late()
""")
        variables = {"PYTHONPATH": str(self.work / "site"), "PYTHONDONTWRITEBYTECODE": "1"}
        printed = self.console(self.complete(command, env=variables))
        (self.work / "late.csv").unlink()
        alone = subprocess.check_output(
            command, cwd=self.work, env={**os.environ, **variables}, stderr=subprocess.STDOUT, text=True
        )
        self.assertEqual(printed, alone)

    def test_a_list_that_cannot_be_written_does_not_stop_the_script(self):
        run = self.complete(
            python("""
import glob
(heard,) = glob.glob(os.environ["STEPWATCH_LOGS"] + "/heard-*")
os.remove(heard), os.symlink("/proc/version/none", heard)
log("m.csv", 1)
subprocess.run([sys.executable, "-c", "print('child')"])
os.remove(heard)
""")
        )
        self.assertEqual(self.console(run), "child\n")

    def test_the_search_does_not_grow_with_a_dataset(self):
        count = """
import os, sys
sys.path.append(sys.argv[1])
from _stepwatch_startup.follower.search import Search
from _stepwatch_startup.writers import Settings
calls, stat = [], os.stat
os.stat = lambda *given, **named: calls.append(1) or stat(*given, **named)
sys.addaudithook(lambda event, _: event in ("open", "os.scandir") and calls.append(1))
Search(Settings("/run", "1", os.getcwd(), "1e12", "here"), [os.getcwd()]).changed_logs()
print(len(calls))
"""
        calls = []
        for size in (250, 2500):
            for number in range(size):
                self.put(f"data/flat/{number}.csv")
                self.put(f"data/classes/{number}/labels.txt")
            words = [sys.executable, "-B", "-c", count, RESOURCES / "python/stepwatch_hook/autostart"]
            calls.append(int(subprocess.check_output(words, cwd=self.work)))
        self.assertLessEqual(calls[1], calls[0])
