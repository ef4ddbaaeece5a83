"""The distributed examples really train, under the real TensorFlow and torchrun."""

import os
from statistics import mean

from cluster_case import ClusterCase, slurm

STEPS = 100
LOCAL = {"kind": "local"}
TWO_HOSTS = {"kind": "ssh", "host": "box", "more_hosts": ["box2"]}
MULTI_WORKER = "multi_worker_mirrored_2x1_cpu"
PARAMETER_SERVERS = "parameter_server_strategy_1worker_2ps_cpu"
FAIL_AS_WORKER = """
import json, os, sys, time
sys.exit(7) if json.loads(os.environ["TF_CONFIG"])["task"]["type"] == "worker" else time.sleep(600)
"""


class DistributedTest(ClusterCase):
    def train(self, python, example, **keys):
        """The consoles of a run that has learned and has left nothing behind."""
        command = [python, f"{{run_dir}}/examples/{example}", "--steps", str(STEPS)]
        run = self.launch(command, "--wait", **keys)
        self.assert_status(run, state="finished", exit_code=0)
        losses = self.losses(run)
        self.assertEqual(len(losses), STEPS)
        self.assertLess(mean(losses[-5:]), mean(losses[:5]) / 2, losses)
        self.assert_nothing_left()
        return self.consoles(run)

    def train_tensorflow(self, name, target=LOCAL):
        python = os.environ.get("STEPWATCH_TENSORFLOW_PYTHON")
        self.assertTrue(
            python, "STEPWATCH_TENSORFLOW_PYTHON is unset; `packaging/quickstart interop` sets it"
        )
        return self.train(python, "train_tensorflow.py", strategy={"name": name}, target=target)

    def check_two_ranks(self, target, hosts):
        strategy = {"name": "torchrun", "ranks": 2 // hosts, "gpus": 0}
        consoles = self.train("python3", "train_torch.py", strategy=strategy, target=target)
        self.assertCountEqual(
            consoles.keys() - {"Slurm"}, ["rank 0", "rank 1", *(f"torchrun {host}" for host in range(hosts))]
        )
        for rank in (0, 1):
            self.assertIn(f"rank {rank} of 2, on cpu", consoles[f"rank {rank}"])
            self.assertNotIn(f"rank {1 - rank} of 2", consoles[f"rank {rank}"])

    def check_multi_worker(self, target):
        consoles = self.train_tensorflow(MULTI_WORKER, target)
        self.assertCountEqual(consoles.keys() - {"Slurm"}, ["chief", "worker 0"])
        for role in ("chief", "worker 0"):
            self.assertIn(f"{role}: {MULTI_WORKER}, replicas in step: 2", consoles[role])

    def check_parameter_servers(self, target):
        consoles = self.train_tensorflow(PARAMETER_SERVERS, target)
        self.assertCountEqual(consoles.keys() - {"Slurm"}, ["chief", "worker 0", "ps 0", "ps 1"])
        self.assertIn(f"chief: {PARAMETER_SERVERS}, replicas in step: 1", consoles["chief"])
        for role in ("worker 0", "ps 0", "ps 1"):
            self.assertIn(f"{role}: serving the chief", consoles[role])

    def test_two_torchrun_ranks_here(self):
        self.check_two_ranks(LOCAL, hosts=1)

    def test_two_torchrun_ranks_on_two_slurm_nodes(self):
        self.check_two_ranks(slurm(nodes=2), hosts=2)

    def test_two_torchrun_ranks_on_two_ssh_hosts(self):
        self.check_two_ranks(TWO_HOSTS, hosts=2)

    def test_one_process_layouts(self):
        for name in ("default_strategy", "one_device_strategy"):
            consoles = self.train_tensorflow(name)
            self.assertEqual(len(consoles), 1)
            self.assertIn(f"chief: {name}, replicas in step: 1", *consoles.values())

    def test_multi_worker_here(self):
        self.check_multi_worker(LOCAL)

    def test_multi_worker_on_two_ssh_hosts(self):
        self.check_multi_worker(TWO_HOSTS)

    def test_parameter_servers_on_two_slurm_nodes(self):
        self.check_parameter_servers(slurm(nodes=2))

    def test_three_workers_and_two_parameter_servers_here(self):
        consoles = self.train_tensorflow("parameter_server_strategy_3worker_2ps_cpu")
        self.assertIn("worker 2: serving the chief", consoles["worker 2"])

    def test_a_failing_worker_fails_the_run(self):
        for target in (LOCAL, TWO_HOSTS, slurm(nodes=2)):
            strategy = {"name": PARAMETER_SERVERS}
            run = self.launch(["python3", "-c", FAIL_AS_WORKER], strategy=strategy, target=target)
            self.assert_ends(run, state="failed")
            self.assert_nothing_left()
