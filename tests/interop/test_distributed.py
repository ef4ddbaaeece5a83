"""The distributed examples really train, under the real TensorFlow and torchrun."""

import os
import signal
from statistics import mean

from cluster_case import ClusterCase, slurm

STEPS = 100
# Debian's PyTorch cannot start its ranks without these two options.
TORCHRUN = "python3 -m torch.distributed.run --redirects=1 --tee=1"
LOCAL = {"kind": "local"}
TWO_HOSTS = {"kind": "ssh", "host": "box", "more_hosts": ["box2"]}
MULTI_WORKER = "multi_worker_mirrored_2x1_cpu"
PARAMETER_SERVERS = "parameter_server_strategy_1worker_2ps_cpu"
FAIL_AS_WORKER = """
import json, os, sys, time
sys.exit(7) if json.loads(os.environ["TF_CONFIG"])["task"]["type"] == "worker" else time.sleep(600)
"""
SAVE_ON_SIGNALS = """
import os, signal, time
for number in (signal.SIGUSR1, signal.SIGUSR2):
    signal.signal(number, lambda number, _: print(f"rank {os.environ['RANK']} saves on {number}\\n", end=""))
print(f"rank {os.environ['RANK']} is ready\\n", end="")
while not os.path.exists("released"):
    time.sleep(0.1)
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

    def check_signals_reach_two_ranks(self, command, scope="--batch", **keys):
        (self.folder / "saves.py").write_text(SAVE_ON_SIGNALS)
        run = self.launch(command, **keys)

        def wait_for_both(text):
            self.wait_until(
                f"both ranks say {text!r}",
                lambda: all(f"rank {rank} {text}" in "".join(self.consoles(run).values()) for rank in (0, 1)),
            )

        wait_for_both("is ready")
        for number in (signal.SIGUSR1, signal.SIGUSR2):
            self.output("scancel", scope, f"--signal={number.value}", self.status(run)["slurm_job"])
            wait_for_both(f"saves on {number.value}")
        self.release()
        self.assert_ends(run, state="finished", exit_code=0)

    def test_signals_reach_the_ranks_of_a_layout_on_two_nodes(self):
        strategy = {"name": "torchrun", "ranks": 1, "gpus": 0}
        self.check_signals_reach_two_ranks(["python3", "saves.py"], strategy=strategy, target=slurm(nodes=2))

    def test_signals_for_all_processes_spare_the_agent_of_a_layout(self):
        strategy = {"name": "torchrun", "ranks": 2, "gpus": 0}
        self.check_signals_reach_two_ranks(
            ["python3", "saves.py"], "--full", strategy=strategy, target=slurm()
        )

    def test_signals_reach_the_ranks_of_torchrun_in_a_script(self):
        line = f"{TORCHRUN} --nproc_per_node=2 saves.py && true"
        self.check_signals_reach_two_ranks(["sh", "-c", line], target=slurm())

    def test_signals_reach_the_ranks_of_torchrun_under_srun(self):
        (self.folder / "job.sh").write_text(
            f"trap 'echo cleaning up' EXIT\nsrun {TORCHRUN} --nproc_per_node=2 saves.py\n"
        )
        self.check_signals_reach_two_ranks(["bash", "job.sh"], target=slurm())

    def test_signals_reach_the_ranks_of_torchrun_under_srun_on_two_nodes(self):
        torchrun = f"{TORCHRUN} --nnodes=2 --node_rank=$SLURM_NODEID saves.py"
        line = f"srun sh -c '{torchrun} && true' && true"
        self.check_signals_reach_two_ranks(["sh", "-c", line], target=slurm(nodes=2))

    def test_signals_reach_the_tasks_of_a_plain_srun(self):
        command = ["srun", "sh", "-c", "RANK=$SLURM_PROCID python3 saves.py && true"]
        self.check_signals_reach_two_ranks(command, target=slurm(nodes=2))

    def test_the_warning_of_a_time_limit_goes_through_the_batch_shell(self):
        target = slurm(directives=["--signal=SIGUSR1@90"])
        script = self.try_launch(["true"], "--dry-run", target=target).stdout
        self.assertIn("#SBATCH --signal=B:SIGUSR1@90\n", script)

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
