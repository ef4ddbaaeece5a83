# shellcheck shell=sh
# The first process of the pod through which Stepwatch reaches a volume. It ends a minute after the last shell.
trap exit TERM
idle=0
while [ "$idle" -lt 30 ]; do
    sleep 2 &
    wait $! || exit
    set -- /proc/[0-9]*
    if [ $# -gt 1 ]; then idle=0; else idle=$((idle + 1)); fi
done
