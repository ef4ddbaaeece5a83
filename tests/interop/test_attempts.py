"""Each attempt of a Slurm job records the code that it starts with, and when."""

from pathlib import Path

from cluster_case import STEPWATCH, ClusterCase, held, slurm

COMMIT = "git init -q && git add train.py && git -c user.name=t -c user.email=t@localhost commit -qm first"


class AttemptsTest(ClusterCase):
    def test_edits_in_the_queue_are_recorded_for_each_member_and_attempt(self):
        script = self.folder / "train.py"
        script.write_text("lr = 1\n")
        self.output("sh", "-c", COMMIT)
        self.try_launch(held("echo {n}"), target=slurm(), sweep={"grid": {"n": [1, 2]}})
        first, second = self.runs
        self.wait_for_text(first)
        self.assert_status(second, state="queued", started=None, code=None)

        script.write_text("lr = 2\n")
        self.output(STEPWATCH, "requeue", first)
        self.wait_until("the first attempt has ended", lambda: self.status(second)["started"])
        self.release()
        for run in self.runs:
            self.assert_ends(run, state="finished", code_differs=False)
            self.assertTrue(Path(run, "git-diff.patch").read_text().endswith("-lr = 1\n+lr = 2\n"))
        records = {
            path.parts[-4]: path.read_text() for path in Path(first).glob("attempts/*/hosts/*/git-state.txt")
        }
        self.assertEqual(
            {number: " M train.py" in text for number, text in records.items()}, {"1": False, "2": True}
        )
