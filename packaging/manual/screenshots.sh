#!/bin/sh
# Usage: screenshots.sh STEPWATCH
# Trains the demo and the guides' examples, and writes docs/images. `python3` must have PyTorch, and
# `chromium` pictures the report.
set -eu

root=$(cd "$(dirname "$0")/../.." && pwd)
stepwatch=$1
scratch=$(mktemp -d)

clean_up() {
    for run in "$scratch"/*/runs/*/; do
        [ ! -d "$run" ] || "$stepwatch" stop "$run" >/dev/null || true
    done
    rm -rf "$scratch"
}
trap clean_up EXIT
trap 'exit 130' INT TERM

# Usage: picture VIEW SIZE. Of all runs in the current home.
picture() {
    "$stepwatch" screenshot "$STEPWATCH_HOME/runs" --view "$1" --size "$2" --theme light --language en \
        --out "$root/docs/images/$1.png"
    echo "docs/images/$1.png"
}

export LC_ALL=C.UTF-8 QT_SCALE_FACTOR=1
mkdir -p "$root/docs/images"

export STEPWATCH_HOME="$scratch/demo"
demo=$root/resources/examples/demo
"$stepwatch" launch "$demo/1-baseline.run.json" >/dev/null
"$stepwatch" launch "$demo/2-low-lr.run.json" >/dev/null
# This one diverges and exits with 1. The others are pictured while they still train.
"$stepwatch" launch --wait "$demo/3-high-lr.run.json" >/dev/null || [ $? -eq 1 ]
sleep 15
picture metrics 1360x820
"$stepwatch" screenshot "$STEPWATCH_HOME"/runs/*high* --view overview --size 1200x690 --theme light --language en \
    --out "$root/docs/images/overview.png"

export STEPWATCH_HOME="$scratch/sweep"
"$stepwatch" launch --wait "$root/packaging/manual/sweep.run.json" >/dev/null
picture table 1360x820
"$stepwatch" report "$STEPWATCH_HOME/runs" --where 'seed = 1' --tag '/loss|/acc' --title 'Learning rate and warm-up' \
    --out "$scratch/report.html"
chromium --headless --no-sandbox --disable-gpu --hide-scrollbars --host-resolver-rules='MAP * ~NOTFOUND' \
    --user-data-dir="$scratch/browser" --window-size=1400,920 --screenshot="$root/docs/images/report.png" \
    "file://$scratch/report.html" 2>/dev/null

export STEPWATCH_HOME="$scratch/gradients"
"$stepwatch" launch --wait "$root/docs/examples/deep_sigmoid.run.json" >/dev/null
picture tensors 1360x820

export STEPWATCH_HOME="$scratch/loader"
"$stepwatch" launch --wait "$root/packaging/manual/slow_loader.run.json" >/dev/null
picture profile 1200x620
