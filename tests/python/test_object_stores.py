"""The program reads buckets and SageMaker's jobs from a stand-in. tests/cloud has the real MinIO."""

import contextlib
import itertools
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
sys.path.append(str(TESTS / "support"))

from fake_store import FakeStore  # noqa: E402

STEPWATCH = os.environ["STEPWATCH_BINARY"]
TABLE = "step,loss\n1,0.5\n2,0.25\n"
KEYS = {"AWS_ACCESS_KEY_ID": "testkey", "AWS_SECRET_ACCESS_KEY": "testsecret"}
JOB = {
    "TrainingJobName": "bert-7",
    "TrainingJobStatus": "Failed",
    "SecondaryStatus": "Failed",
    "FailureReason": "AlgorithmError: CUDA out of memory",
    "HyperParameters": {
        "lr": "0.001",
        "model": '"bert-base"',
        "note": "plain words",
        "hf_token": "hidden-in-a-setting",
    },
    "Environment": {"HF_TOKEN": "hidden-in-the-environment"},
    "DebugHookConfig": {"S3OutputPath": "s3://logs/out/", "HookParameters": {"save_interval": "50"}},
    "ProfilerConfig": {"S3OutputPath": "s3://logs/out"},
    "TensorBoardOutputConfig": {"S3OutputPath": "s3://boards"},
}


class StoreCase(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.store = self.new_store("store")
        (self.folder / "bin").mkdir()
        # Nothing of the user's own gets in: no variable, no profile and no aws or gcloud.
        self.variables = {
            "HOME": str(self.folder),
            "PATH": str(self.folder / "bin"),
            "LANG": "C.UTF-8",
            "STEPWATCH_HOME": str(self.folder / "home"),
            "STEPWATCH_POLL_SECONDS": "0.5",
            "AWS_ENDPOINT_URL": self.store.url,
            "STORAGE_EMULATOR_HOST": self.store.url,
        }
        self.put("logs/a/metrics.csv", TABLE)

    def new_store(self, name):
        store = FakeStore(self.folder / name)
        self.addCleanup(store.close)
        return store

    def put(self, key, text, store=None):
        path = (store or self.store).folder / key
        path.parent.mkdir(parents=True, exist_ok=True)
        (self.folder / "upload").write_text(text)
        os.replace(self.folder / "upload", path)
        return path

    def install(self, name, script):
        (self.folder / "bin" / name).write_text(f"#!/bin/sh\ncd {self.folder}\n{script}\n")
        (self.folder / "bin" / name).chmod(0o755)

    def call(self, *arguments):
        command = [STEPWATCH, *arguments]
        return subprocess.run(
            command, env=self.variables, capture_output=True, text=True, timeout=120, check=False
        )

    def output(self, *arguments):
        result = self.call(*arguments)
        self.assertEqual(result.returncode, 0, result)
        return result.stdout

    def rows(self, path):
        return [json.loads(row) for row in self.output("export", path, "--format", "jsonl").splitlines()]

    def values(self, path="s3://logs/a"):
        return [row["value"] for row in self.rows(path)]

    def refusal(self, path="s3://logs/a"):
        result = self.call("export", path)
        self.assertEqual((result.returncode, result.stdout), (1, ""), result)
        return result.stderr

    def follow(self, path):
        app = subprocess.Popen(
            [STEPWATCH, "diagnose", path, "--follow"], env=self.variables, stdout=subprocess.DEVNULL
        )
        self.addCleanup(app.wait)
        self.addCleanup(app.kill)
        self.await_listings(3)
        return app

    def reads(self):
        return [request for request in self.store.requests if "Range" in request.headers]

    def await_listings(self, count):
        deadline = time.monotonic() + 60
        wanted = len(self.store.requests) - len(self.reads()) + count
        while len(self.store.requests) - len(self.reads()) < wanted:
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.05)

    def assert_not_stored(self, secret):
        for path in filter(Path.is_file, (self.folder / "home").rglob("*")):
            self.assertNotIn(secret.encode(), path.read_bytes(), path)


class ReadingTest(StoreCase):
    def test_pages_odd_names_and_a_server_that_ignores_ranges(self):
        self.store.page_size, self.store.ignores_ranges = 2, True
        names = ["a b", "a+b", "c%20d#?&", "ü"]
        for name in (*names, ".hidden"):
            self.put(f"logs/odd/{name}/metrics.csv", TABLE)
        self.assertEqual(sorted({row["run"] for row in self.rows("s3://logs/odd")}), names)
        self.put("logs/odd/ü/metrics.csv", TABLE + "".join(f"{step},0.125\n" for step in range(3, 40)))
        self.values("s3://logs/odd/ü")
        self.put("logs/odd/ü/metrics.csv", TABLE + "".join(f"{step},0.125\n" for step in range(3, 50)))
        self.assertEqual(self.values("s3://logs/odd/ü"), [0.5, 0.25] + [0.125] * 47)

    def test_an_object_that_keeps_its_size_time_and_end_is_read_anew(self):
        rows = "".join(f"{step},0.125\n" for step in range(3, 120_000))
        for first in (0.5, 0.7):
            os.utime(self.put("logs/a/metrics.csv", f"step,loss\n1,{first}\n{rows}"), (1e9, 1e9))
            self.assertEqual(self.values()[0], first)

    def test_a_rerun_that_is_longer_and_ends_alike_is_not_taken_for_growth(self):
        def table(losses):
            return "step,loss,note\n" + "".join(
                f"{step},{loss},{'x' * 99}\n" for step, loss in enumerate(losses)
            )

        # An ETag is no MD5 under KMS, and then only the start and the end are compared.
        for salt, count, changed in ((b"", 500, 250), (b"kms", 500, 0), (b"kms", 20, 10)):
            self.store.etag_salt = salt
            self.put("logs/a/metrics.csv", table([1.5] * count))
            self.assertEqual(self.values(), [1.5] * count)
            rerun = [2.5 if step == changed else 1.5 for step in range(count + 1)]
            self.put("logs/a/metrics.csv", table(rerun))
            self.assertEqual(self.values(), rerun)

    def test_a_trackers_database_opens_offline_too(self):
        with contextlib.closing(sqlite3.connect(self.put("logs/db/trackio.db", ""))) as database:
            database.execute(
                "CREATE TABLE metrics (id INTEGER PRIMARY KEY, timestamp, run_name, step, metrics)"
            )
            rows = [(step, json.dumps({"loss": step})) for step in range(5000)]
            database.executemany("INSERT INTO metrics VALUES (NULL, '', 'a', ?, ?)", rows)
            database.commit()
        online = self.rows("s3://logs/db")
        self.store.faults = itertools.repeat("reset")
        self.assertEqual((self.rows("s3://logs/db"), len(online)), (online, 5000))

    def test_following_fetches_only_what_is_new_and_idles_on_one_request(self):
        text = TABLE + "".join(f"{step},0.125\n" for step in range(3, 1000))
        for root in ("s3://logs/a", "s3://logs/a/metrics.csv"):
            self.put("logs/a/metrics.csv", text)
            app = self.follow(root)
            self.store.requests.clear()
            os.utime(self.put("logs/a/metrics.csv", text), (2e9, 2e9))  # uploaded again
            self.await_listings(3)
            self.assertEqual((self.reads(), len({request.path for request in self.store.requests})), ([], 1))
            self.put("logs/a/metrics.csv", text + "1000,0.1\n")
            self.await_listings(3)
            self.assertEqual(
                [read.headers["Range"] for read in self.reads()], [f"bytes={len(text) - 64}-{len(text) + 8}"]
            )
            app.kill()

    def test_a_copy_of_a_run_that_was_going_costs_no_more(self):
        shutil.copytree(TESTS / "data/launch/layout-2", self.store.folder / "logs/copy")
        for journal in self.store.folder.rglob("journal"):
            journal.write_text(journal.read_text().partition("exited")[0])
        self.follow("s3://logs/copy")
        self.store.requests.clear()
        self.await_listings(4)
        self.assertEqual(len({request.path for request in self.store.requests}), 1)

    def test_what_was_fetched_opens_offline_but_not_as_another_server(self):
        self.values()
        self.store.faults = itertools.repeat("reset")
        self.assertEqual(self.values(), [0.5, 0.25])
        other = self.new_store("other")
        other.faults = itertools.repeat("reset")
        self.variables["AWS_ENDPOINT_URL"] = other.url
        self.assertIn("cannot be reached", self.refusal())

    def test_passing_faults_are_tried_again(self):
        self.store.faults = iter([(503, "SlowDown"), "reset", None, (429, ""), (500, "InternalError")])
        self.assertEqual(self.values(), [0.5, 0.25])

    def test_lasting_faults_have_their_own_words(self):
        self.variables |= {**KEYS, "AWS_SESSION_TOKEN": "session-secret"}
        self.store.skew = 20 * 60
        elsewhere = self.new_store("elsewhere")
        for fault, words in (
            ((403, "AccessDenied"), "Access is denied to your credentials. Reading needs s3:ListBucket"),
            ((400, "ExpiredToken"), "The login has expired."),
            ((403, "RequestTimeTooSkewed"), "clock is 20 minutes off"),
            ((503, "SlowDown"), "gets too many requests"),
            ((301, "PermanentRedirect", {"x-amz-bucket-region": "evil.example/"}), "lies in another region"),
            ((307, "TemporaryRedirect", {"Location": elsewhere.url}), "answered with status 307"),
            ((200, "NoListing"), "not a listing of objects"),
        ):
            self.store.faults = itertools.repeat(fault)
            message = self.refusal()
            self.assertIn(words, message)
            self.assertIn("s3://logs/a", message)
            self.assertNotIn("session-secret", message)
        self.assertEqual(elsewhere.requests, [])
        self.assert_not_stored("session-secret")

    def test_bad_settings_are_named_before_any_request(self):
        for variables, path, words in (
            ({"AWS_ENDPOINT_URL_S3": "minio:9000"}, "s3://logs", "AWS_ENDPOINT_URL_S3 must name a server"),
            ({"AWS_PROFILE": "absent"}, "s3://logs", "no AWS profile “absent”"),
            ({"AWS_REGION": "a.b/"}, "s3://logs", "not the name of a region"),
            ({"AWS_ACCESS_KEY_ID": "alone"}, "s3://logs", "lack their access key or their secret key"),
            ({}, "s3://a@b/c", "not the name of a bucket"),
            ({}, "sagemaker://bert-7", "Name the job's region"),
        ):
            usual, self.variables = self.variables, self.variables | variables
            self.assertIn(words, self.refusal(path))
            self.variables = usual
        self.assertEqual(self.store.requests, [])


class LoginTest(StoreCase):
    def test_a_profile_as_people_save_it(self):
        config = (
            "# work\n[default]\nendpoint_url = http://127.0.0.1:9\n\n[profile  work ]\nRegion=eu-north-1 \n"
            "services = own\ns3 =\n  region = wrong-1\n"
            f"[services own]\ns3 =\n\tendpoint_url = {self.store.url}/\n"
        )
        credentials = "[work]\n aws_access_key_id = workkey\n aws_secret_access_key = a,b\\c=;d"
        del self.variables["AWS_ENDPOINT_URL"]
        self.variables["AWS_PROFILE"] = "work"
        (self.folder / ".aws").mkdir()
        for encoding, newline in (("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")):
            for name, text in (("config", config), ("credentials", credentials)):
                (self.folder / ".aws" / name).write_bytes(text.replace("\n", newline).encode(encoding))
            self.assertEqual(self.values(), [0.5, 0.25])
            self.assertRegex(self.store.requests[-1].headers["Authorization"], r"=workkey/\d+/eu-north-1/s3/")

    def test_tokens_come_from_the_tools_and_are_renewed(self):
        exported = '{"AccessKeyId": "k", "SecretAccessKey": "s", "SessionToken": "\'$token\'"}'
        self.install("aws", f"read -r token <token; echo >>calls; echo '{exported}'")
        self.install("gcloud", 'read -r token <token; echo >>calls; echo "$token"')
        for scheme, front in (("s3", ""), ("gs", "Bearer ")):
            (self.folder / "calls").write_text("")
            (self.folder / "token").write_text("first-token\n")
            self.store.login = front + "first-token"
            self.put(f"logs/{scheme}/metrics.csv", TABLE)
            app = self.follow(f"{scheme}://logs/{scheme}")
            (self.folder / "token").write_text("second-token\n")
            self.store.login = front + "second-token"
            self.store.requests.clear()
            self.put(f"logs/{scheme}/metrics.csv", TABLE + "3,0.1\n")
            self.await_listings(4)
            app.kill()
            self.assertEqual((len(self.reads()), (self.folder / "calls").read_text()), (1, "\n\n"))
        self.assert_not_stored("-token")

    def test_a_tool_that_fails_is_told_only_if_the_bucket_is_private(self):
        self.install("aws", "echo 'Error loading SSO Token: it has expired' >&2; exit 255")
        self.install("gcloud", "echo 'ERROR: Please run: gcloud auth login' >&2; exit 1")
        self.store.login = "none that is given"
        self.assertIn("Run “aws sso login”", self.refusal())
        self.assertIn("Please run: gcloud auth login", self.refusal("gs://logs/a"))
        self.store.login = None
        self.assertEqual([self.values(), self.values("gs://logs/a")], [[0.5, 0.25]] * 2)


class SageMakerTest(StoreCase):
    def setUp(self):
        super().setUp()
        self.variables |= {**KEYS, "AWS_REGION": "eu-west-1"}
        self.store.jobs["bert-7"] = JOB
        logs = TESTS / "data/logs"
        shutil.copytree(logs / "smdebug-two-workers", self.store.folder / "logs/out/bert-7/debug-output")
        shutil.copytree(logs / "tb-tf2-summary", self.store.folder / "boards/bert-7/tensorboard-output")

    def only_run(self, path):
        (run,) = json.loads(self.output("inspect", path, "--json"))["by_run"]
        return run

    def test_a_job_is_one_run_by_its_name_or_its_saved_reply(self):
        saved = self.folder / "replies.json/saved reply.json"
        saved.parent.mkdir()
        saved.write_text(json.dumps(JOB, indent=4), encoding="utf-16")  # as PowerShell's > does
        parts = ("s3://logs/out/bert-7/debug-output", "s3://boards/bert-7/tensorboard-output")
        expected = sorted(str(value) for part in parts for value in self.values(part))
        for path in ("sagemaker://bert-7", str(saved)):
            run = self.only_run(path)
            self.assertEqual(
                [run[key] for key in ("name", "state", "detail")], ["bert-7", "failed", JOB["FailureReason"]]
            )
            self.assertEqual(sorted(map(str, self.values(path))), expected)
            self.assertIn("CUDA out of memory", self.call("diagnose", path).stdout)
            hparams = self.output("export", path, "--what", "hparams")
            for words in (
                "0.001",
                "bert-base",
                "plain words",
                "DebugHookConfig/HookParameters/save_interval",
            ):
                self.assertIn(words, hparams)
        (asked, *_) = (request for request in self.store.requests if request.command == "POST")
        self.assertRegex(asked.headers["Authorization"], "/eu-west-1/sagemaker/aws4_request")
        self.assert_not_stored("hidden-in-")

    def test_a_broken_reply_is_refused_with_its_line(self):
        saved = self.folder / "metrics.json"
        saved.write_text(json.dumps(JOB, indent=4).replace('"bert-7",', '"bert-7",,'))
        self.assertRegex(self.refusal(str(saved)), r"metrics\.json: line 2, column 33: unexpected")
        saved.write_text(
            "".join(json.dumps({"step": step, "TrainingJobStatus": 4}) + "\n" for step in (1, 2))
        )
        self.assertEqual(self.values(str(saved)), [4, 4])

    def test_its_state_follows_the_api(self):
        going = {key: value for key, value in JOB.items() if key != "FailureReason"}
        for status, stage, state in (
            ("InProgress", "Starting", "queued"),
            ("InProgress", "Training", "running"),
            ("Stopped", "MaxRuntimeExceeded", "stopped"),
            ("Completed", "Completed", "finished"),
        ):
            self.store.jobs["bert-7"] = going | {"TrainingJobStatus": status, "SecondaryStatus": stage}
            self.assertEqual(self.only_run("sagemaker://bert-7")["state"], state)
        self.assertIn("Requested resource not found.", self.refusal("sagemaker://other"))
