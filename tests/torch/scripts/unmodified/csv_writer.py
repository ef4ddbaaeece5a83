"""Opens its log for each row, and then waits for a file called `released`."""

import csv
import os
import sys
import time

os.makedirs("logs", exist_ok=True)
for row in [["step", "loss"], *([step, float(sys.argv[1]) + step] for step in range(0, 50, 10))]:
    with open(f"logs/{os.getpid()}.csv", "a", newline="") as file:
        csv.writer(file).writerow(row)
while not os.path.exists("released"):
    time.sleep(0.1)
