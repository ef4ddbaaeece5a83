"""Launching on a real Slurm, directly and through a real sshd."""

import json
import re
from pathlib import Path

from cluster_case import STEPWATCH, ClusterCase, held, is_login, is_ssh, slurm

LOG_LOSS = """echo '{{"step": {}, "loss": {}}}' >>"$STEPWATCH_RUN_DIR/metrics.jsonl" """
TWO_PROCESSES = {"name": "multi_worker_mirrored_2x1_cpu"}
PRINT_GPUS = 'echo "gpus=[$CUDA_VISIBLE_DEVICES]"'
# More than the partition allows, which Slurm accepts and never starts.
TOO_LONG = "120"


class SlurmCase(ClusterCase):
    def field(self, run, code):
        """One of squeue's fields, as it is."""
        return self.output("squeue", "-h", "-t", "all", "-j", self.status(run)["slurm_job"], "-o", code)[:-1]

    def wait_until_forgotten(self):
        self.wait_until("Slurm has forgotten its jobs", lambda: not self.output("squeue", "-h", "-t", "all"))

    def gpus_of(self, run, *consoles):
        for console in consoles:
            self.wait_for_text(run, console=console)
        texts = self.consoles(run)
        return [re.search(r"gpus=\[(.*)\]", texts[console])[1] for console in consoles]

    def check_tail(self, target):
        run = self.launch(held(LOG_LOSS.format(0, 2), LOG_LOSS.format(1, 1) + "; echo ended"), target=target)
        self.wait_for_text(run)
        self.assert_status(run, state="running", exit_code=None, attempt=1)
        self.assertEqual(self.losses(run), [2])
        self.release()
        self.assert_ends(run, state="finished", exit_code=0)
        self.assertEqual(self.losses(run), [2, 1])
        self.assertEqual(self.consoles(run)["output"], "started\nended\n")
        self.assert_nothing_left()
        return run

    def check_awkward_text(self, **target):
        canary = self.folder / "canary"
        line = f"""-a 'b' "c" $(touch {canary}) `touch {canary}`; touch {canary} #d $HOME %j|é! \\n \\\\ \\"""
        lines = f"{line}\ntouch {canary}\n#SBATCH --hold\n'\"; touch {canary} "
        arguments = [line, lines, "", " ", "*"]
        record = """printf '%s\\0' "$AWKWARD" "$@" >received"""
        run = self.launch(
            [*held(record), "sh", *arguments],
            name=lines,
            env={"AWKWARD": lines},
            target=slurm(directives=[f"--comment={line}"], **target),
        )
        self.wait_for_text(run)
        self.assertEqual((self.folder / "received").read_text().split("\0")[:-1], [lines, *arguments])
        self.assertEqual(self.field(run, "%j"), lines.strip())
        self.assertEqual(self.field(run, "%k"), line)
        self.release()
        self.assert_ends(run, state="finished")
        self.assertFalse(canary.exists(), "some of the text was executed")


class SlurmTest(SlurmCase):
    def test_a_job_is_tailed_while_it_runs(self):
        self.assertIn("Slurm", self.consoles(self.check_tail(slurm())))

    def test_resources_reach_slurm(self):
        target = slurm(partition="debug", nodes=2, gpus=1, cpus=1, memory="500M", time="10", account="x")
        self.variables = {"SBATCH_ACCOUNT": "site", "SBATCH_TIMELIMIT": "5"}
        run = self.launch(held(), target=target)
        self.assertEqual(self.field(run, "%P %D %m %l %a"), "debug 2 500M 10:00 x")
        self.assertRegex(self.field(run, "%b"), r"gpu:1$")

    def test_a_failure_keeps_its_exit_code(self):
        run = self.launch(["sh", "-c", "echo broken >&2; exit 3"], "--wait", exit_code=3, target=slurm())
        self.assert_status(run, state="failed", exit_code=3)
        self.assertIn("broken", self.consoles(run)["output"])

    def test_stop_ends_a_running_job_that_ignores_sigterm(self):
        run = self.launch(held("trap '' TERM; sleep 600 &"), target=slurm())
        self.wait_for_text(run)
        self.output(STEPWATCH, "stop", run)
        self.assert_ends(run, state="stopped")
        self.assert_nothing_left()

    def test_stop_gives_every_node_time_to_save(self):
        command = held("trap 'sleep 1; echo saved; sleep 1; exit' TERM")
        run = self.launch(command, target=slurm(nodes=2), strategy=TWO_PROCESSES)
        for console in ("chief", "worker 0"):
            self.wait_for_text(run, console=console)
        self.output(STEPWATCH, "stop", run)
        for console in ("chief", "worker 0"):
            self.assertIn("saved", self.consoles(run)[console], console)

    def test_a_pending_job_shows_its_reason_and_can_be_stopped(self):
        run = self.launch(held(), target=slurm(time=TOO_LONG))
        self.wait_until("the reason shows", lambda: "PartitionTimeLimit" in self.status(run)["detail"])
        self.assert_status(run, state="queued", exit_code=None)
        self.output(STEPWATCH, "stop", run)
        self.assert_ends(run, state="stopped")
        self.assertEqual(self.output("squeue", "-h"), "")

    def test_a_plain_scancel_counts_as_a_stop(self):
        run = self.launch(held(), target=slurm())
        self.wait_for_text(run)
        self.output("scancel", self.status(run)["slurm_job"])
        self.assert_ends(run, state="stopped")
        self.assert_nothing_left()

    def test_a_cancel_before_the_start_is_remembered(self):
        run = self.launch(["true"], target=slurm(directives=["--hold"]))
        self.output("scancel", self.status(run)["slurm_job"])
        self.assert_ends(run, state="stopped")
        self.wait_until_forgotten()
        self.assert_status(run, state="stopped")

    def test_a_signal_for_the_batch_shell_reaches_the_job_on_each_node(self):
        run = self.launch(
            held("trap 'echo saving' USR1", "exit 3"), target=slurm(nodes=2), strategy=TWO_PROCESSES
        )
        for console in ("chief", "worker 0"):
            self.wait_for_text(run, console=console)
        self.output("scancel", "--batch", "--signal=USR1", self.status(run)["slurm_job"])
        for console in ("chief", "worker 0"):
            self.wait_for_text(run, "saving", console)
        self.release()
        self.assert_ends(run, state="failed", exit_code=3)

    def test_final_states_outlast_slurms_memory(self):
        finished = self.launch(held(), target=slurm())
        failed = self.launch(held(after="exit 3"), target=slurm())
        stopped = self.launch(["sh", "-c", "echo started; sleep 600"], target=slurm())
        cancelled = self.launch(["sh", "-c", "echo started; sleep 600"], target=slurm())
        never_started = self.launch(held(), target=slurm(time=TOO_LONG))
        for run in (finished, failed, stopped, cancelled):
            self.wait_for_text(run)
        self.output(STEPWATCH, "stop", stopped)
        self.output(STEPWATCH, "stop", never_started)
        # From here on, Stepwatch gets no look at a job while Slurm knows it.
        self.output("scancel", self.status(cancelled)["slurm_job"])
        self.release()
        self.wait_until_forgotten()
        self.assert_status(finished, state="finished", exit_code=0)
        self.assert_status(failed, state="failed", exit_code=3)
        for run in (stopped, cancelled, never_started):
            self.assert_status(run, state="stopped")

    def test_requeue_runs_the_same_job_as_a_second_attempt(self):
        run = self.launch(held("echo $SLURM_JOB_ID >>jobs"), target=slurm())
        self.wait_for_text(run)
        job = self.status(run)["slurm_job"]
        self.output(STEPWATCH, "requeue", run)
        self.wait_until("it starts again", lambda: (self.folder / "jobs").read_text().split() == [job, job])
        self.assert_status(run, state="running", attempt=2, slurm_job=job)
        self.release()
        self.assert_ends(run, state="finished", exit_code=0, attempt=2, slurm_job=job)
        self.assert_nothing_left()

    def test_both_nodes_run_a_process_and_are_sampled(self):
        run = self.launch(held("echo on $(hostname)"), target=slurm(nodes=2), strategy=TWO_PROCESSES)
        self.wait_for_text(run, "on n1", "chief")
        self.wait_for_text(run, "on n2", "worker 0")
        self.wait_until(
            "both nodes have samples",
            lambda: {log.parent.name for log in Path(run).glob("attempts/1/hosts/*/cpu.csv")} == {"n1", "n2"},
        )
        self.output(STEPWATCH, "stop", run)
        self.assert_ends(run, state="stopped")
        self.assert_nothing_left()

    def test_awkward_text_arrives_unchanged(self):
        self.check_awkward_text()

    def test_too_many_gpus_are_refused_before_launch(self):
        for keys in (
            {"target": slurm(gpus=1), "strategy": {"name": "mirrored_strategy_with_two_gpus"}},
            {"target": slurm(gpus=1), "strategy": {"name": "torchrun", "ranks": 2, "gpus": 1}},
            {"target": slurm(gpus=3)},
            {"target": slurm(directives=["--gres=gpu:1"]), "strategy": {"name": "torchrun"}},
        ):
            result = self.try_launch(held(), name="greedy", **keys)
            self.assertNotEqual(result.returncode, 0, keys)
            self.assertRegex(result.stderr, "GPU", keys)
            self.assertEqual(self.output("squeue", "-h", "--name=greedy"), "", keys)
            self.assertEqual(list(self.home.glob("runs/*")), [], keys)

    def test_processes_on_one_node_get_disjoint_gpus(self):
        strategy = {"name": "multi_worker_mirrored_2x1_gpu"}
        run = self.launch(held(PRINT_GPUS), target=slurm(nodes=1, gpus=2), strategy=strategy)
        self.assertCountEqual(self.gpus_of(run, "chief", "worker 0"), ["0", "1"])

    def test_gpus_come_from_the_list_of_the_job(self):
        for node in ("n1", "n2"):
            self.output("sbatch", f"--nodelist={node}", "--gres=gpu:1", "--wrap=sleep 600")
        self.wait_until(
            "GPU 0 of each node is taken", lambda: self.output("squeue", "-h", "-o", "%t") == "R\nR\n"
        )
        strategy = {"name": "multi_worker_mirrored_2x1_gpu"}
        run = self.launch(held(PRINT_GPUS), target=slurm(nodes=2, gpus=1), strategy=strategy)
        self.assertEqual(self.gpus_of(run, "chief", "worker 0"), ["1", "1"])

    def test_a_sweep_is_one_array_job_that_holds_its_limit(self):
        alone = 'mkdir busy || exit 9; echo "$SEED" "$@"; sleep 1.5; rmdir busy'
        result = self.try_launch(
            ["sh", "-c", alone, "sh", "seed={seed}"],
            env={"SEED": "{seed}"},
            target=slurm(),
            sweep={"grid": {"--lr": ["0.1", "0.2"], "seed": ["1", "2"]}, "limit": 1},
        )
        self.assertEqual((result.returncode, len(self.runs)), (0, 4), result)
        for run in self.runs:
            self.assert_ends(run, state="finished", exit_code=0)
        self.assertCountEqual(
            [self.consoles(run)["output"] for run in self.runs],
            [f"{seed} seed={seed} --lr {lr}\n" for lr in ("0.1", "0.2") for seed in "12"],
        )
        jobs, tasks = zip(*(self.status(run)["slurm_job"].split("_") for run in self.runs), strict=True)
        self.assertEqual((len(set(jobs)), len(set(tasks))), (1, 4), (jobs, tasks))


class SlurmThroughSshTest(SlurmCase):
    def setUp(self):
        super().setUp()
        self.runs_folder = self.folder / "remote runs"
        box = {"runs_folder": str(self.runs_folder), "setup": "GREETING=hello\nexport GREETING"}
        (self.home / "hosts.json").write_text(json.dumps({"version": 1, "hosts": {"box": box}}))

    def pids(self, matches):
        return [pid for pid, words in self.processes().items() if matches(words)]

    def start_waiting(self):
        """`launch --wait` in the background, and its run, which has started and will exit with 3."""
        run_file = self.run_file(held(after="echo ended; exit 3"), target=slurm(host="box"))
        printed = self.folder / "printed"
        with printed.open("w") as out:
            launch = self.start(STEPWATCH, "launch", run_file, "--wait", stdout=out)
        self.addCleanup(launch.wait)
        self.addCleanup(lambda: self.kill(self.pids(lambda words: str(run_file) in words)))
        self.wait_until("launch prints a path", lambda: "\n" in printed.read_text() or launch.poll())
        self.assertIsNone(launch.poll(), "launch did not wait")
        self.runs += printed.read_text().splitlines()
        self.wait_for_text(self.runs[0])
        return launch, self.runs[0]

    def test_a_job_is_tailed_while_it_runs(self):
        run = self.check_tail(slurm(host="box"))
        self.assertTrue(run.startswith(f"box:{self.runs_folder}/"), run)

    def test_the_hosts_setup_lines_apply_and_stop_works(self):
        run = self.launch(held("echo $GREETING from $SLURM_SUBMIT_HOST"), target=slurm(host="box"))
        self.wait_for_text(run, "hello from box")
        self.output(STEPWATCH, "stop", run)
        self.assert_ends(run, state="stopped")
        self.assert_nothing_left()

    def test_awkward_text_arrives_unchanged(self):
        self.check_awkward_text(host="box")

    def test_waiting_outlasts_a_lost_connection(self):
        launch, run = self.start_waiting()
        self.kill(self.wait_until("there is a connection", lambda: self.pids(is_login)))
        self.assert_status(run, state="running")
        self.release()
        self.assertEqual(launch.wait(60), 3)
        self.assert_status(run, state="failed", exit_code=3)
        self.assertEqual(self.consoles(run)["output"], "started\nended\n")

    def test_the_job_outlasts_a_killed_launch(self):
        launch, run = self.start_waiting()
        self.kill(self.pids(lambda words: words[0] == str(STEPWATCH) or is_ssh(words)))
        launch.wait(60)
        self.assert_status(run, state="running")
        self.release()
        self.wait_until_forgotten()
        self.assert_status(run, state="failed", exit_code=3)
        self.assertEqual(self.consoles(run)["output"], "started\nended\n")
        self.assert_nothing_left()
