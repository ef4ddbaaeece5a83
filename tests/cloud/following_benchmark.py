"""Counts what following a bucket costs: bytes against those appended, and requests for each idle poll."""

import contextlib
import os
import subprocess
import sys
import tempfile

from isolation import STEPWATCH
from minio import ENDPOINT, KEYS, REGION, RELAY_ENDPOINT, Minio, Relay
from tensorboardX import SummaryWriter

POLLS = 10
FLUSHES = 30


@contextlib.contextmanager
def following(path, relay):
    """Yields once it has loaded what is there."""
    with tempfile.TemporaryDirectory() as home:
        own = {"STEPWATCH_HOME": home, "AWS_ENDPOINT_URL": RELAY_ENDPOINT, "STEPWATCH_POLL_SECONDS": "0.5"}
        command = [STEPWATCH, "diagnose", path, "--follow"]
        with subprocess.Popen(command, env=os.environ | own, stdout=subprocess.DEVNULL) as app:
            try:
                relay.await_polls(4)
                relay.listings, relay.reads = [], []
                yield
            finally:
                app.kill()


def bytes_for_each_appended(minio, relay, points):
    def size():
        return minio.client.list_objects_v2(Bucket="logs", Prefix=f"tail{points}/")["Contents"][0]["Size"]

    with SummaryWriter(f"s3://logs/tail{points}", flush_secs=1) as writer:
        for step in range(20_000):
            writer.add_scalar("loss", 1 / (step + 1), step)
        writer.flush()
        with following(f"s3://logs/tail{points}", relay):
            before = size()
            for flush in range(FLUSHES):
                for step in range(20_000 + flush * points, 20_000 + (flush + 1) * points):
                    writer.add_scalar("loss", 1 / (step + 1), step)
                writer.flush()
                relay.await_polls(1)
            relay.await_polls(4)
            appended = size() - before
    ratio = sum(relay.reads) / appended
    print(
        f"{points} points an upload: {ratio:.3f} bytes fetched for each of {appended:,} (at most 1.5),",
        end=" ",
    )
    print(
        f"in {len(relay.reads)} reads; the {len(relay.listings)} listings had {sum(relay.listings):,} bytes"
    )
    return ratio


def requests_of_a_poll(minio, relay, files):
    for number in range(files):
        minio.put("logs", f"idle{files}/run{number}/metrics.csv", b"step,loss\n1,0.5\n2,0.25\n")
    with following(f"s3://logs/idle{files}", relay):
        relay.await_polls(POLLS)
        count = (len(relay.listings) + len(relay.reads)) / len(relay.listings)
        pages = len(set(relay.listings))  # each page of a poll has a size of its own
    print(f"{files} files: {count * pages:.1f} requests an idle poll")
    return count * pages


def main():
    os.environ |= KEYS | {"S3_ENDPOINT": ENDPOINT, "AWS_DEFAULT_REGION": REGION}
    with Minio() as minio, Relay() as relay:
        minio.make_bucket("logs")
        ratios = [bytes_for_each_appended(minio, relay, points) for points in (10, 1000)]
        few, many = (requests_of_a_poll(minio, relay, files) for files in (10, 900))
    return 0 if all(1 <= ratio <= 1.5 for ratio in ratios) and few == many else 1


if __name__ == "__main__":
    sys.exit(main())
