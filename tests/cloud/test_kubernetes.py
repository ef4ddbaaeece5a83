"""Launches on a real Kubernetes, whose pods really run."""

import contextlib
import json
import os
import signal
import subprocess
import time
from pathlib import Path
from statistics import mean

from isolation import STEPWATCH, wait_until
from kubernetes_cluster import CONTEXT, IMAGE, MOUNTS, NAMESPACE, NODE, Kubernetes
from program_case import ProgramCase

OF_RUNS = "--selector=stepwatch/role=run"
TWO_RANKS = {"name": "torchrun", "ranks": 1, "gpus": 0}


def held(before=""):
    """A command that prints `started` and waits until the test calls `release`."""
    return ["sh", "-c", f"{before}\necho started\nuntil [ -e /claim/released ]; do sleep 0.1; done"]


def environment_of(variable):
    """A Python of this machine, and the mounts that give it to a pod."""
    python = os.environ[variable]
    prefix = str(Path(python).parents[1])
    return python, MOUNTS | {prefix: f"host:{prefix}:ro"}


class KubernetesTest(ProgramCase):
    @classmethod
    def setUpClass(cls):
        cls.cluster = Kubernetes()
        cls.addClassCleanup(cls.cluster.remove_folder)

    def setUp(self):
        super().setUp()
        self.addCleanup(self.clear_cluster)

    def clear_cluster(self):
        self.cluster.kubectl("delete", "jobs,pods", OF_RUNS, "--wait=false")
        self.cluster.kubectl("delete", "resourcequotas,secrets", "--all")
        self.wait_for_no_pods()
        (self.cluster.volume / "released").unlink(missing_ok=True)

    def wait_for_no_pods(self):
        wait_until("no run has a Job or a pod", lambda: not self.cluster.items("jobs,pods", OF_RUNS))

    def run_file(self, command, target=(), **keys):
        where = {"kind": "kubernetes", "image": IMAGE, "claim": "runs", "mounts": MOUNTS} | dict(target)
        run = {"version": 1, "command": command, "stop_grace_seconds": 5, "target": where}
        (self.folder / "a.run.json").write_text(json.dumps(run | keys))
        return "a.run.json"

    def launch(self, command, *options, **keys):
        return self.output("launch", self.run_file(command, **keys), *options).strip()

    def on_disk(self, path):
        return self.cluster.volume / path.partition("/claim/")[2]

    def release(self):
        (self.cluster.volume / "released").touch()

    def status(self, run):
        return json.loads(self.output("status", run, "--json"))

    def await_status(self, run, state, words=""):
        def has_come():
            self.last_status = self.status(run)
            return self.last_status["state"] == state and words in self.last_status["detail"]

        try:
            wait_until(f"it is {state}: {words}", has_come, patience=150 if "vanished" in words else 60)
        except AssertionError as error:
            error.add_note(
                f"{self.last_status}\n{self.consoles(run)}\n{self.cluster.kubectl('get', 'jobs,pods')}"
            )
            raise
        return self.last_status

    def consoles(self, run):
        paths = {each["name"]: self.on_disk(each["path"]) for each in self.status(run)["consoles"]}
        return {name: path.read_text() if path.exists() else "" for name, path in paths.items()}

    def await_start(self, run, console="output"):
        wait_until("the job has started", lambda: "started" in self.consoles(run)[console])

    def pods(self):
        return sorted(pod["metadata"]["name"] for pod in self.cluster.items("pods", OF_RUNS))

    def kill_container(self, node):
        """As the kernel does, with no word to anything in it."""
        for entry in Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):
                words = (entry / "cmdline").read_text().split("\0")
                if words[1:2] == ["scripts/pod.sh"] and words[3] == str(node):
                    os.kill(int(entry.name), signal.SIGKILL)

    def assert_has_learned(self, run):
        losses = [row["value"] for row in self.export(run) if row["tag"] == "loss"]
        self.assertEqual(len(losses), 100)
        self.assertLess(mean(losses[-5:]), mean(losses[:5]) / 2)

    def test_words_secrets_and_code_arrive_unchanged_and_results_outlive_the_pods(self):
        self.cluster.kubectl("create", "secret", "generic", "tokens", "--from-literal=FROM_SECRET=hidden")
        self.cluster.kubectl("create", "job", "theirs", f"--image={IMAGE}", "--", "true")
        words = ["$(HOME)", "$$", "$(FROM_SECRET) 'a' \"b\"\n`c`", "ü%1"]
        (self.folder / "project").mkdir()
        (self.folder / "project/.env").write_text("TOKEN=1")
        (self.folder / "project/data").write_bytes(os.urandom(5_000_000))
        (self.folder / "project/train.py").write_text(
            "import json, os, sys\n"
            "seen = [os.environ['WORD'], os.environ['FROM_SECRET']]\n"
            "seen += [os.path.getsize('data'), os.path.exists('.env')]\n"
            "print(json.dumps(sys.argv[1:] + seen))\n"
            "open('metrics.csv', 'w').write('step,loss\\n1,0.5\\n2,0.25\\n')\n"
        )
        target = {
            "copy": True,
            "secrets": ["tokens"],
            "cpus": 0.5,
            "memory": "1Gi",
            "labels": {"team": "vision"},
        }
        keys = {"name": "A $(HOME) name", "workdir": "project", "env": {"WORD": "$(HOME)"}, "target": target}
        run = self.launch(["python3", "train.py", *words], "--wait", **keys)
        self.assertTrue(run.startswith(f"k8s://runs.{NAMESPACE}@"), run)
        self.assertEqual(
            json.loads(self.consoles(run)["output"]), [*words, "$(HOME)", "hidden", 5_000_000, False]
        )
        stored = json.loads(self.on_disk(run + "/run.json").read_text())["target"]
        self.assertEqual((stored["context"], stored["namespace"]), (CONTEXT, NAMESPACE))

        self.wait_for_no_pods()
        self.cluster.kubectl("delete", "jobs", "--selector=stepwatch/role=reader", "--cascade=foreground")
        self.assertEqual([row["value"] for row in self.export(run) if row["tag"] == "loss"], [0.5, 0.25])
        self.await_status(run, "finished")
        self.cluster.kubectl("delete", "job", "theirs")
        wait_until(
            "the reader has ended by itself", lambda: not self.cluster.items("jobs,pods"), patience=150
        )

    def test_two_torchrun_pods_train_though_the_link_and_the_app_are_killed(self):
        python, mounts = environment_of("STEPWATCH_TORCH_PYTHON")
        command = [python, "{run_dir}/examples/train_torch.py", "--steps", "100"]
        file = self.run_file(command, {"nodes": 2, "mounts": mounts}, strategy=TWO_RANKS)
        app = self.start("launch", file, "--wait")
        run = app.stdout.readline().strip()
        self.await_status(run, "running", NODE)
        self.assertEqual(len(self.pods()), 2)
        self.cluster.restart("kube-apiserver")
        time.sleep(2)
        self.assertIsNone(app.poll())
        app.kill()
        wait_until("the API is back", lambda: self.call("status", run).returncode == 0)
        self.await_status(run, "finished")
        self.assert_has_learned(run)
        for rank in (0, 1):
            self.assertIn(f"rank {rank} of 2, on cpu", self.consoles(run)[f"rank {rank}"])

    def test_waiting_outlasts_the_reader(self):
        app = self.start("launch", self.run_file(held()), "--wait")
        run = app.stdout.readline().strip()
        self.await_start(run)
        self.cluster.kubectl("delete", "jobs", "--selector=stepwatch/role=reader", "--cascade=foreground")
        self.release()
        self.assertEqual(app.wait(timeout=90), 0)
        self.wait_for_no_pods()

    def test_tensorflow_trains_across_pods(self):
        python, mounts = environment_of("STEPWATCH_TENSORFLOW_PYTHON")
        command = [python, "{run_dir}/examples/train_tensorflow.py", "--steps", "100"]
        layout = {"name": "multi_worker_mirrored_2x1_cpu"}
        run = self.launch(command, "--wait", target={"nodes": 2, "mounts": mounts}, strategy=layout)
        self.assert_has_learned(run)
        self.assertIn("replicas in step: 2", self.consoles(run)["worker 0"])

    def test_a_sweep_keeps_its_limit_with_no_app_and_outlives_a_failure(self):
        script = "mkdir /claim/busy || exit 9; sleep 1"
        script += "; until [ -e /claim/released ]; do sleep 0.1; done; rmdir /claim/busy; [ {n} != 2 ]"
        runs = self.launch(
            ["sh", "-c", script], target={"nodes": 2}, sweep={"grid": {"n": [1, 2, 3, 4]}}
        ).split()
        self.await_status(runs[0], "running")
        self.await_status(runs[2], "queued", "An earlier run of its sweep")
        self.output("stop", runs[2])
        self.release()
        wait_until(
            "the Job has ended", lambda: self.cluster.items("jobs", OF_RUNS)[0]["status"].get("conditions")
        )
        ends = [(each["state"], each["exit_code"]) for each in map(self.status, runs)]
        self.assertEqual(ends, [("finished", 0), ("failed", 1), ("stopped", None), ("finished", 0)])
        self.output("stop", runs[0])
        self.wait_for_no_pods()

    def test_stopping_gives_time_and_resuming_goes_on_in_the_same_folder(self):
        run = self.launch(held("echo attempt $STEPWATCH_ATTEMPT; trap 'sleep 1; echo saved; exit 3' TERM"))
        self.await_start(run)
        self.output("stop", run)
        self.assertEqual(self.status(run)["state"], "stopped")
        self.assertIn("saved", self.consoles(run)["output"])
        self.wait_for_no_pods()
        self.release()
        self.output("resume", run, "--wait")
        self.assertIn("attempt 2", self.consoles(run)["output"])
        self.wait_for_no_pods()

    def test_a_retry_takes_all_pods_along(self):
        command = ["sh", "-c", 'echo attempt $STEPWATCH_ATTEMPT; sleep 1; [ "$STEPWATCH_ATTEMPT" = 2 ]']
        layout = {"name": "multi_worker_mirrored_2x1_cpu"}
        run = self.launch(command, "--wait", target={"nodes": 2}, strategy=layout, retries=1)
        self.assertEqual([self.consoles(run)[name] for name in ("chief", "worker 0")], ["attempt 2\n"] * 2)

    def test_a_suspended_job_waits_and_then_makes_a_new_attempt(self):
        run = self.launch(held(), target={"nodes": 2})
        self.await_start(run)
        job = self.status(run)["kubernetes_job"]
        self.cluster.kubectl("patch", "job", job, "-p", '{"spec": {"suspend": true}}')
        self.await_status(run, "queued", "suspended")
        self.release()
        self.cluster.kubectl("patch", "job", job, "-p", '{"spec": {"suspend": false}}')
        self.assertEqual(self.await_status(run, "finished")["attempt"], 2)

    def test_a_pod_waits_for_a_gpu_and_can_be_stopped_meanwhile(self):
        runs = [self.launch(["true"], target={"gpus": gpus}) for gpus in (2, 3)]
        self.await_status(runs[0], "queued", "No node has enough free GPUs")
        gpus = json.dumps({"status": {"capacity": {"nvidia.com/gpu": "2"}}})
        self.cluster.kubectl("patch", "node", NODE, "--subresource=status", "-p", gpus)
        self.await_status(runs[0], "finished")
        self.output("stop", runs[1])
        self.await_status(runs[1], "stopped")
        self.output("stop", runs[0])
        self.wait_for_no_pods()

    def test_the_state_says_why_a_pod_waits(self):
        self.launch(["true"], "--wait")
        for target, words in (
            ({"secrets": ["absent"]}, 'secret "absent" not found'),
            ({"image": "localhost/absent:1", "reader_image": IMAGE}, "The image cannot be pulled"),
            ({"node_selector": {"pool": "a100"}}, "didn't match Pod's node affinity/selector"),
        ):
            self.await_status(self.launch(["true"], workdir="/", target=target), "queued", words)
        self.cluster.kubectl("create", "quota", "small", "--hard=requests.nvidia.com/gpu=0")
        wait_until("the quota counts", lambda: self.cluster.items("quota")[0]["status"].get("used"))
        self.await_status(self.launch(["true"], target={"gpus": 1}), "queued", "quota has no room")

    def test_what_cannot_work_is_refused_and_leaves_nothing(self):
        before = sorted(self.cluster.volume.glob("stepwatch/runs/*"))
        for command, target, words in (
            ("true", {"image": "localhost/absent:1"}, "The image cannot be pulled"),
            ("true", {"claim": "absent"}, 'persistentvolumeclaim "absent" not found'),
            ("true", {"context": "absent"}, "absent"),
            ("true", {"mounts": {}}, "needs GNU find and dd"),
            ("python9", {}, "python9 was not found"),
            ("true", {"mounts": MOUNTS | {"/a": "claim:runs/../.."}}, "must not contain '..'"),
        ):
            with self.subTest(target=target):
                self.assertIn(words, self.refusal("launch", self.run_file([command], target)))
        self.assertEqual(sorted(self.cluster.volume.glob("stepwatch/runs/*")), before)
        self.assertEqual(self.cluster.items("jobs", OF_RUNS), [])

    def test_an_image_that_lacks_our_tools_is_told_so(self):
        self.cluster.add_image("localhost/bare:1", without=("awk", "timeout"))
        tools = {f"/usr/{name}": f"host:/usr/{name}:ro" for name in ("lib", "lib64")}
        tools |= {f"/usr/bin/{name}": f"host:/usr/bin/{name}:ro" for name in ("sh", "find", "dd")}
        target = {"image": "localhost/bare:1", "reader_image": IMAGE, "mounts": tools}
        run = self.launch(held(), workdir="/", target=target)
        self.await_status(run, "failed", "so the training has not started: awk timeout.")
        self.assertEqual(self.consoles(run)["output"], "")

    def test_a_job_can_be_stopped_when_the_quota_has_no_room_for_the_reader(self):
        run = self.launch(held())
        self.await_start(run)
        self.cluster.kubectl("delete", "jobs", "--selector=stepwatch/role=reader", "--cascade=foreground")
        self.cluster.kubectl("create", "quota", "small", "--hard=pods=1")
        wait_until("the quota counts", lambda: self.cluster.items("quota")[0]["status"].get("used"))
        self.assertIn("quota has no room", self.refusal("status", run))
        self.call("stop", run)
        self.assertEqual(self.pods(), [])
        self.cluster.kubectl("delete", "quota", "small")
        self.await_status(run, "stopped")

    def test_a_moved_folder_is_not_resumed_beside_its_job(self):
        run = self.launch(held())
        self.await_start(run)
        self.on_disk(run).rename(self.on_disk(run + "-best"))
        self.await_status(run + "-best", "unknown", "moved or copied")
        self.assertIn("may still be going", self.refusal("resume", run + "-best"))

    def test_a_secret_that_the_job_prints_is_masked_and_the_webhook_is_removed(self):
        self.cluster.kubectl("create", "secret", "generic", "hub", "--from-literal=HUB_TOKEN=abcdEFGH1234zz")
        (self.folder / "stepwatch").mkdir()
        (self.folder / "stepwatch/webhook.json").write_text(
            '{"version": 1, "url": "http://127.0.0.1:9/secret"}'
        )
        command = ["python3", "-c", "import os; raise ValueError('using ' + os.environ['HUB_TOKEN'])"]
        run = self.call("launch", self.run_file(command, {"secrets": ["hub"]}), "--wait").stdout.strip()
        self.assertIn("using ***", self.status(run)["cause"])
        self.wait_for_no_pods()
        self.assertFalse(self.on_disk(run + "/.webhook").exists())

    def test_a_user_other_than_root_meets_the_restricted_standard(self):
        """Apart from the fixture's own mounts, which the standard forbids."""
        subprocess.run(["chmod", "-R", "a+rwX", self.cluster.volume], check=True)
        self.assertEqual(
            self.consoles(self.launch(["id", "-u"], "--wait", target={"user": 1000}))["output"], "1000\n"
        )
        script = self.launch(["true"], "--dry-run", target={"user": 1000})
        self.cluster.kubectl("label", "namespace", NAMESPACE, "pod-security.kubernetes.io/warn=restricted")
        self.addCleanup(
            self.cluster.kubectl, "label", "namespace", NAMESPACE, "pod-security.kubernetes.io/warn-"
        )
        command = ["kubectl", "create", "--dry-run=server", "-f", "-"]
        result = subprocess.run(
            command, input=script.partition("\n### ")[0], capture_output=True, text=True, check=True
        )
        self.assertRegex(result.stderr, r'latest": restricted volume types \([^()]*\)\n$')

    def test_an_eviction_is_told(self):
        run = self.launch(held(), target={"nodes": 2})
        self.await_start(run)
        pod = self.pods()[1]
        eviction = json.dumps({"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": pod}})
        path = f"/api/v1/namespaces/{NAMESPACE}/pods/{pod}/eviction"
        self.cluster.kubectl("create", "--raw", path, "-f", "-", text=eviction)
        self.assertIn("evicted", self.await_status(run, "failed", "evicted")["cause"])

    def test_a_kill_for_memory_is_told_also_after_the_job_is_gone(self):
        """The node has no cgroups, so the test kills the container, and says why in the kubelet's place."""
        run = self.launch(held())
        self.await_start(run)
        self.kill_container(0)
        self.await_status(run, "failed", "Its pod has failed")
        change = [
            {
                "op": "replace",
                "path": "/status/containerStatuses/0/state/terminated/reason",
                "value": "OOMKilled",
            }
        ]
        self.cluster.kubectl(
            "patch", "pod", self.pods()[0], "--subresource=status", "--type=json", "-p", json.dumps(change)
        )
        self.await_status(run, "failed", "more memory than it had asked for")
        self.output("stop", run)
        self.wait_for_no_pods()
        self.assertIn("ran out of memory", self.status(run)["cause"])

    def test_the_pods_of_a_sweep_do_not_wait_for_ever_for_one_that_was_killed(self):
        runs = self.launch(held("n={n}"), target={"nodes": 2}, sweep={"grid": {"n": [1, 2]}}).split()
        self.await_start(runs[0])
        self.kill_container(1)
        self.await_status(runs[0], "failed", "node-1 has vanished")
        self.await_start(runs[1])

    def test_the_window_launches_follows_profiles_stops_and_deletes(self):
        python, mounts = environment_of("STEPWATCH_TORCH_PYTHON")
        variables = {"STEPWATCH_POD_PYTHON": python, "STEPWATCH_POD_MOUNTS": json.dumps(mounts)}
        command = [Path(STEPWATCH).with_name("test_app"), "test_kubernetes_window"]
        result = subprocess.run(
            command, env=os.environ | variables, capture_output=True, text=True, check=False
        )
        self.assertIn("3 passed, 0 failed, 0 skipped", result.stdout, result.stdout + result.stderr)
        self.wait_for_no_pods()
