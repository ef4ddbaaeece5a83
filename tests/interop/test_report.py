"""Reports in a real Chromium, and the Table in a real LaTeX."""

import csv
import json
import os
import random
import subprocess
import tempfile
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

BUILD = Path(__file__).resolve().parents[2] / "build"
MARKUP = "<img src=x onerror=alert(1)><!--<script>&amp;\"'%1"
TOKEN = "hf_" + "aB3dE5gH7j" * 4
PASSWORD = "plain-words-of-mine"


class ReportTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        options = webdriver.ChromeOptions()
        options.binary_location = "/usr/bin/chromium"
        for flag in (
            "headless", "no-sandbox", "disable-gpu", "no-first-run", "disable-background-networking",
            "disable-component-update", "host-resolver-rules=MAP * ~NOTFOUND", "window-size=1300,900",
        ):  # fmt: skip
            options.add_argument(f"--{flag}")
        options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
        cls.browser = webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options)
        cls.addClassCleanup(cls.browser.quit)

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.page = self.folder / "report.html"

    def stepwatch(self, *arguments):
        environment = {**os.environ, "STEPWATCH_HOME": str(self.folder / "home")}
        return subprocess.check_output([BUILD / "stepwatch", *arguments], env=environment, text=True).strip()

    def write_run(self, name, columns, rows):
        path = self.folder / "logs" / name / "metrics.csv"
        path.parent.mkdir(parents=True)
        with path.open("w", newline="") as file:
            csv.writer(file).writerows([["step", *columns], *([step, *row] for step, row in enumerate(rows))])

    def open_report(self, path, *arguments):
        self.stepwatch("report", path, "--out", self.page, *arguments)
        self.browser.get_log("performance")
        self.browser.get(self.page.as_uri())
        self.browser.execute_async_script("requestAnimationFrame(() => setTimeout(arguments[0]))")
        self.addCleanup(self.assert_quiet)

    def assert_quiet(self):
        """It has fetched nothing, and raised no error."""
        events = (json.loads(entry["message"])["message"] for entry in self.browser.get_log("performance"))
        asked = {
            each["params"]["request"]["url"]
            for each in events
            if each["method"] == "Network.requestWillBeSent"
        }
        self.assertEqual(asked - {"data:,"}, {self.page.as_uri()})
        self.assertEqual([each for each in self.browser.get_log("browser") if each["level"] == "SEVERE"], [])

    def texts(self, selector):
        return [
            each.get_attribute("textContent")
            for each in self.browser.find_elements(By.CSS_SELECTOR, selector)
        ]

    def mouse_at(self, step, share_down, actions=None):
        """In the first chart."""
        canvas = self.browser.find_element(By.TAG_NAME, "canvas")
        x = self.browser.execute_script("return charts[0].x.pixelOf(arguments[0])", step)
        size = canvas.size
        return (actions or webdriver.ActionChains(self.browser, duration=0)).move_to_element_with_offset(
            canvas, round(x - size["width"] / 2), round((share_down - 0.5) * size["height"])
        )

    def x_range(self):
        return self.browser.execute_script("return charts[0].x.range")

    def test_fifty_runs_and_twenty_charts_fit_a_mail_and_keep_their_spikes(self):
        chance = random.Random(0)
        for run in range(50):
            rows = [[f"{chance.uniform(1e-7, 2e-7):.9g}" for _ in range(20)] for _ in range(3000)]
            rows[1234 + run][0] = 77.5 + run if run in (7, 31) else rows[0][0]
            self.write_run(f"run{run:02}", ["loss", *(f"m{number:02}" for number in range(19))], rows)
        self.open_report(self.folder / "logs")
        self.assertLess(self.page.stat().st_size, 5e6)
        self.assertEqual(
            (len(self.texts("canvas")), len(self.texts("#legend button")), len(self.texts("tbody tr"))),
            (20, 50, 50),
        )

        whole = self.x_range()
        self.mouse_at(1400, 0.5, self.mouse_at(1100, 0.5).click_and_hold()).release().perform()
        for end, step in zip(self.x_range(), (1100, 1400), strict=True):
            self.assertAlmostEqual(end, step, delta=20)
        self.mouse_at(1241, 0.25).perform()
        self.assertEqual(self.texts("#readout .muted, #readout .best"), ["Step 1241", "run0784.5"])
        self.mouse_at(1241, 0.5).double_click().perform()
        self.assertEqual(self.x_range(), whole)

    def test_names_with_markup_stay_text(self):
        self.write_run(MARKUP, [f"loss </script>{MARKUP}"], [[1], [0.5], ["nan"], [0.25]])
        self.write_run("plain", [f"loss </script>{MARKUP}"], [[2], [0.125]])
        self.stepwatch("note", self.folder / "logs" / MARKUP, MARKUP)
        self.stepwatch("tag", self.folder / "logs" / MARKUP, MARKUP)
        self.open_report(self.folder / "logs", "--title", f"</title>{MARKUP}")
        self.assertEqual(self.browser.title, f"</title>{MARKUP}")
        self.assertEqual(self.texts("figcaption span"), [f"loss </script>{MARKUP}"])
        self.assertEqual(self.texts("#legend button"), [MARKUP, "plain"])
        self.assertEqual(self.texts("section dd"), [MARKUP, MARKUP])
        self.assertIn(MARKUP, self.texts("#findings li")[0])
        self.mouse_at(2, 0.05).perform()
        self.assertEqual(self.texts("#readout .best"), [f"{MARKUP}NaN"])
        self.assertEqual(self.texts("img"), [])

        self.browser.find_elements(By.TAG_NAME, "th")[1].click()
        self.assertEqual(self.texts("td:first-child"), ["plain", MARKUP])

    def test_it_has_command_and_commit_but_no_secret(self):
        project = self.folder / "project"
        project.mkdir()
        (project / "train.py").write_text(
            "import os\nfor step in range(9): print(f'step {step} loss {1 / (step + 1):.3f}')\n"
            "raise ValueError('refused ' + os.environ['DB_PASSWORD'])\n"
        )
        git = ["git", "-C", project, "-c", "user.name=test", "-c", "user.email=test@localhost"]
        for words in (["init", "-q"], ["add", "."], ["commit", "-qm", "a"]):
            subprocess.check_call([*git, *words])
        run_file = {
            "version": 1,
            "command": ["python3", "train.py", "--lr", "0.1"],
            "workdir": "project",
            "env": {"DB_PASSWORD": PASSWORD, "HF": TOKEN},
            "sweep": {"grid": {"--hub_token": [TOKEN], "--seed": [1, 2]}, "limit": 2},
        }
        (self.folder / "run.json").write_text(json.dumps(run_file))
        with self.assertRaises(subprocess.CalledProcessError):
            self.stepwatch("launch", "--wait", self.folder / "run.json")
        runs = self.folder / "home/runs"
        self.stepwatch("note", runs, "--append", f"Log in with {PASSWORD} or {TOKEN}")
        self.open_report(runs, "--where", "seed = 2")

        commit = subprocess.check_output([*git, "rev-parse", "HEAD"], text=True).strip()
        self.assertEqual(
            self.texts("section dd"),
            [
                "Log in with *** or ***",
                "Failed (exit 1)",
                "project",
                "python3 train.py --lr 0.1 --hub_token '***' --seed 2",
                commit,
            ],
        )
        self.assertIn("refused ***", self.texts("#findings li")[0])
        for secret in (PASSWORD, TOKEN):
            self.assertNotIn(secret, self.page.read_text())


class LatexTest(unittest.TestCase):
    def test_the_table_compiles(self):
        command = [BUILD / "test_models", "test_table_content", "latexCompilesAndPrintsTheNames"]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        self.assertIn("3 passed, 0 failed, 0 skipped", result.stdout)
