"""Reads from a real MinIO, which checks signatures, regions and tokens."""

import json
import os
import sys
from pathlib import Path
from unittest import mock

from isolation import ROOT, tool, wait_until
from minio import ENDPOINT, KEYS, REGION, RELAY_ENDPOINT, Minio, Relay, client_of
from program_case import ProgramCase
from tensorboardX import SummaryWriter

TABLE = b"step,loss\n1,0.5\n2,0.25\n"


class S3Test(ProgramCase):
    @classmethod
    def setUpClass(cls):
        cls.minio = cls.enterClassContext(Minio())
        for name in ("logs", "open"):
            cls.minio.make_bucket(name)
            cls.minio.put(name, "table/metrics.csv", TABLE)

    def setUp(self):
        super().setUp()
        self.variables |= KEYS | {
            "AWS_ENDPOINT_URL": ENDPOINT,
            "AWS_REGION": REGION,
            "HOME": str(self.folder),
        }

    def values(self, path):
        return [row["value"] for row in self.export(path)]

    def use_profile(self, text):
        (self.folder / ".aws").mkdir(exist_ok=True)
        (self.folder / ".aws/config").write_text(
            f"[profile work]\nregion = {REGION}\nendpoint_url = {ENDPOINT}\n{text}"
        )
        self.variables = {
            name: value for name, value in self.variables.items() if not name.startswith("AWS_")
        }
        self.variables["AWS_PROFILE"] = "work"

    def test_export_equals_that_of_the_same_files_here(self):
        shared = [ROOT.parent / "shared/cases" / kind for kind in ("runs", "trackers", "trainers")]
        folders = [
            *(ROOT / "tests/data/logs").iterdir(),
            *(data for kind in shared for data in kind.glob("*/data")),
        ]
        compared = 0
        for number, folder in enumerate(folders):
            files = [path for path in folder.rglob("*") if path.is_file()]
            for path in files:
                self.minio.put(
                    "logs", f"{number}/{folder.name}/{path.relative_to(folder)}", path.read_bytes()
                )
            with self.subTest(folder):
                here, there = (
                    self.call("export", path) for path in (folder, f"s3://logs/{number}/{folder.name}")
                )
                self.assertEqual(
                    (there.returncode, there.stdout.splitlines()), (here.returncode, here.stdout.splitlines())
                )
                compared += here.stdout.count("\n") > 1
        print(f"{compared} of {len(folders)} folders had rows", end=" ", file=sys.stderr)
        self.assertGreater(compared, 2)

    def test_odd_keys_many_pages_one_object_and_the_whole_bucket(self):
        odd = "a b+c#d?e&f%20g=ü 日本~*'(1)"
        self.minio.put("logs", f"{odd}/{odd}/metrics.csv", TABLE)
        self.assertEqual([row["run"] for row in self.export(f"s3://logs/{odd}/")], [odd] * 2)
        self.assertEqual(self.values(f"s3://logs/{odd}/{odd}/metrics.csv"), [0.5, 0.25])
        self.assertEqual(self.values("s3://open"), [0.5, 0.25])
        for number in range(1100):
            self.minio.put("logs", f"many/images/{number}.bin", b"")
        self.minio.put("logs", "many/last/metrics.csv", TABLE)
        self.minio.put("logs", "many-more/metrics.csv", TABLE)
        self.assertEqual(self.values("s3://logs/many"), [0.5, 0.25])

    def test_each_refusal_has_its_own_words(self):
        for path, variables, words in (
            ("s3://absent/a", {}, "has no such bucket"),
            ("s3://logs/absent", {}, "s3://logs/absent does not exist"),
            (
                "s3://logs/table",
                {"AWS_SECRET_ACCESS_KEY": "wrong"},
                "does not accept the access key or its secret",
            ),
            ("s3://logs/table", dict.fromkeys(KEYS, ""), "no credentials were found"),
            (
                "s3://logs/table",
                {"AWS_ACCESS_KEY_ID": "gone", "AWS_SESSION_TOKEN": "old"},
                "login has expired",
            ),
            ("s3://logs/table", {"AWS_ENDPOINT_URL": "http://127.0.0.1:9"}, "127.0.0.1:9 cannot be reached"),
        ):
            with self.subTest(words), mock.patch.dict(self.variables, variables):
                self.assertIn(words, self.refusal("export", path))

    def test_a_wrong_region_is_put_right(self):
        self.variables["AWS_REGION"] = "us-west-2"
        self.assertEqual(self.values("s3://logs/table"), [0.5, 0.25])

    def test_a_public_bucket_needs_no_credentials_and_minds_no_bad_ones(self):
        rule = {"Effect": "Allow", "Principal": "*", "Action": ["s3:GetObject", "s3:ListBucket"]}
        rule["Resource"] = ["arn:aws:s3:::open", "arn:aws:s3:::open/*"]
        self.minio.client.put_bucket_policy(
            Bucket="open", Policy=json.dumps({"Version": "2012-10-17", "Statement": [rule]})
        )
        for key in ("", "wrong"):
            self.variables |= dict.fromkeys(KEYS, key) | {"STEPWATCH_HOME": str(self.folder / f"home-{key}")}
            self.assertEqual(self.values("s3://open/table"), [0.5, 0.25])

    def test_a_profile_needs_no_aws_and_a_role_goes_through_it(self):
        self.use_profile("aws_access_key_id = testkey\naws_secret_access_key = testsecret\n")
        self.assertEqual(self.values("s3://logs/table"), [0.5, 0.25])

        role = {"RoleArn": "arn:aws:iam::000000000000:role/reader", "RoleSessionName": "test"}
        keys = client_of("sts").assume_role(**role)["Credentials"]
        (self.folder / "keys.json").write_text(
            json.dumps({"Version": 1, **keys, "Expiration": keys["Expiration"].isoformat()})
        )
        self.use_profile(f"credential_process = cat {self.folder}/keys.json\n")
        self.assertIn("version 2 of the command “aws”", self.refusal("export", "s3://logs/table"))
        self.variables["PATH"] = f"{os.environ['PATH']}:{Path(tool('aws')).parent}"
        self.assertEqual(self.values("s3://logs/table"), [0.5, 0.25])
        kept = b"".join(
            path.read_bytes() for path in (self.folder / "stepwatch").rglob("*") if path.is_file()
        )
        for secret in (keys["SecretAccessKey"], keys["SessionToken"], "testsecret"):
            self.assertNotIn(secret.encode(), kept)

    def test_tensorboardx_is_tailed_though_the_link_and_the_app_are_killed(self):
        relay = self.enterContext(Relay())
        self.variables |= {"AWS_ENDPOINT_URL": RELAY_ENDPOINT, "STEPWATCH_POLL_SECONDS": "0.5"}
        self.enterContext(
            mock.patch.dict(os.environ, KEYS | {"S3_ENDPOINT": ENDPOINT, "AWS_DEFAULT_REGION": REGION})
        )
        writer = self.enterContext(SummaryWriter("s3://logs/live/run", flush_secs=1))
        steps = iter(range(1_000_000))

        def train():
            for _, step in zip(range(500), steps, strict=False):
                writer.add_scalar("loss", 1 / (step + 1), step)
            writer.flush()

        def steps_shown(app, count):
            return [json.loads(app.stdout.readline())["step"] for _ in range(count)]

        follow = ("export", "s3://logs/live", "--follow", "--format", "jsonl")
        train()
        wait_until(
            "it is uploaded",
            lambda: self.minio.client.list_objects_v2(Bucket="logs", Prefix="live/")["KeyCount"],
        )
        app = self.start(*follow)
        self.assertEqual(steps_shown(app, 500), list(range(500)))
        relay.is_cut = True
        train()
        wait_until("a poll has failed", lambda: relay.cuts > 8)
        relay.is_cut = False
        train()
        self.assertEqual(steps_shown(app, 1000), list(range(500, 1500)))
        app.kill()
        train()
        self.assertEqual(steps_shown(self.start(*follow), 2000), list(range(2000)))

        (uploaded,) = self.minio.client.list_objects_v2(Bucket="logs", Prefix="live/")["Contents"]
        self.assertLess(sum(relay.reads), 1.1 * uploaded["Size"])
        relay.is_cut = True
        self.assertEqual([row["step"] for row in self.export("s3://logs/live")], list(range(2000)))
