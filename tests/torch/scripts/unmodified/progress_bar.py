"""Tells its loss only in the postfix of a progress bar."""

from tqdm import tqdm

bar = tqdm(range(1, 6), mininterval=0)
for step in bar:
    bar.set_postfix(loss=1 / 2**step, refresh=False)
