#!/bin/sh
python3 lib/benchmark.py \
  --benchmark_methods suite.Net.benchmark_small \
  --git_repos='https://example.com/suite.git;main' \
  --gcloud_key_file_url=
