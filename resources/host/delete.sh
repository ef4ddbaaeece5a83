# shellcheck shell=sh

# Usage: delete_run FOLDER. Links in it are removed, not followed.
delete_run() {
    [ -e "$1" ] || return 0
    if [ -L "$1" ] || [ ! -f "$1/stepwatch-run.json" ]; then
        echo 'It is not a folder that Stepwatch made.' >&2
        return 1
    fi
    # The marker goes last, so that what a failure leaves is still known for a run.
    find "$1" -mindepth 1 -maxdepth 1 ! -name stepwatch-run.json -exec rm -rf --one-file-system {} + &&
        rm -f "$1/stepwatch-run.json" && rmdir "$1" || return
    # The folder of a scheduled sweep goes with the last run that it links to.
    for sw_sweep in "${1%/*}"/.sweep-*; do
        [ ! -L "$sw_sweep/0" ] || [ -n "$(find "$sw_sweep" -mindepth 1 -xtype d)" ] || rm -rf "$sw_sweep"
    done
}
