# shellcheck shell=sh
# Writes run folders and starts them. Each function ends the script if it fails.

# Usage: put PATH TEXT [private]. A file that is there already was written through another host's mount.
put() {
    [ ! -e "$1" ] || return 0
    [ -d "${1%/*}" ] || mkdir -p -- "${1%/*}" || exit
    if [ $# -gt 2 ]; then (umask 077 && : >"$1") || exit; fi
    printf %s "$2" >"$1" || { echo "Cannot write $1. Is the disk full?" >&2 && exit 1; }
}

# Usage: keep PATH COMMAND... Stores what the command prints, if anything, for its owner's eyes only.
keep() (
    sw_path=$1
    shift
    umask 077
    [ -e "$sw_path" ] || "$@" >"$sw_path"
    [ -s "$sw_path" ] || rm -f "$sw_path"
)

# Usage: copy_here PATH... Passes over those that do not exist.
copy_here() {
    for sw_path; do
        [ ! -e "$sw_path" ] || cp -RPp "$sw_path" . || exit
    done
}

# Usage: git_state FOLDER
git_state() {
    git -C "$1" rev-parse --verify -q HEAD 2>/dev/null &&
        git -C "$1" --no-optional-locks -c color.status=false status --short --branch 2>/dev/null | head -n 1000
}

# Usage: git_diff FOLDER
git_diff() {
    git -C "$1" --no-optional-locks diff --binary --no-color --no-ext-diff --no-textconv \
        --src-prefix=a/ --dst-prefix=b/ HEAD 2>/dev/null | head -c 10000000
}

# Usage: start_detached RUN_FOLDER CONSOLE WORD...
start_detached() (
    cd -- "$1" || exit
    sw_console=$2
    shift 2
    # The second setsid finds itself a leader, and so forks.
    setsid setsid sh scripts/adopt.sh sh "$@" </dev/null >>"$sw_console" 2>&1
)

# Usage: await_start JOURNAL CONSOLE
await_start() {
    sw_tries=2000
    until grep -qs -e '^job ' -e '^queued' -e '^done' "$1"; do
        sw_tries=$((sw_tries - 1))
        [ "$sw_tries" -gt 0 ] || { tail -n 5 "$2" >&2 && exit 1; }
        sleep 0.01
    done
}
