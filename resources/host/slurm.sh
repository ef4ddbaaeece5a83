# shellcheck shell=sh

# Usage: slurm COMMAND... Many clusters put Slurm on the PATH only in a login shell.
slurm() {
    if command -v "$1" >/dev/null || ! command -v bash >/dev/null; then
        "$@"
    else
        # shellcheck disable=SC2016
        bash -lc 'exec "$@" >&3' bash "$@" 3>&1 >/dev/null
    fi
}

# Usage: tell_slurm RUN_FOLDER JOBS_FOLDER REQUEST_FILE STOP_FILE COMMAND...
# The file is there before the job hears of it, and goes again if Slurm refuses. It replaces an earlier stop.
# shellcheck disable=SC3013 # every sh on Linux has -ef
tell_slurm() {
    [ "$1" -ef "$2" ] || { echo copy && return; }
    sw_request=$3 sw_stop_file=$4
    shift 4
    touch "$sw_request" 2>/dev/null
    slurm "$@" || { rm -f "$sw_request" && return 1; }
    [ "$sw_request" = "$sw_stop_file" ] || rm -f "$sw_stop_file"
}
