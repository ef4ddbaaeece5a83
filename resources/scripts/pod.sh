#!/bin/sh
# The first process of a pod. It runs one node's share of a run's attempts. The pods of a run know each other only
# through the run's folder, in which it is started.
#
#     pod.sh JOB_NAME NODE_NUMBER NODE_COUNT
#
# The first node begins each attempt, and the others join it. The first line of an attempt's `pod-end` tells all of
# them, and Stepwatch, why it is over.

sw_own_job=$1 sw_node=$2 sw_nodes=$3
sw_job='' sw_all='' sw_python='' sw_retries=0 sw_takes_checkpoint=''
sw_terminated='' sw_ticks_done=0 sw_status=0
trap sw_terminated=yes TERM
# shellcheck source=resources/scripts/python.sh
. scripts/python.sh
# shellcheck source=resources/scripts/attempts.sh
. scripts/attempts.sh

# Sets sw_number, with no program that the image may lack.
read_marker() {
    while read -r sw_key sw_value; do
        [ "$sw_key" != '"attempt":' ] || sw_number=${sw_value%,}
    done <stepwatch-run.json
}

# Usage: note_end REASON [WORDS]. The first reason stays.
note_end() {
    (set -C && printf '%s\n%s\n' "$1" "${2-}" >"attempts/$sw_number/pod-end") 2>/dev/null
}

is_stopped() {
    [ -e "attempts/$sw_number/hosts/node-0/stop-requested" ]
}

is_over() {
    [ -z "$sw_terminated" ] || is_stopped || note_end Terminated
    [ -n "$sw_terminated" ] || is_stopped || [ -e "attempts/$sw_number/pod-end" ]
}

check_image() {
    sw_lacking=''
    for sw_tool in awk basename cat cp date dirname env grep ls mkdir mv od rm sed sleep sort timeout tr; do
        command -v "$sw_tool" >/dev/null || sw_lacking="$sw_lacking $sw_tool"
    done
    [ -n "$sw_lacking" ] || sleep 0.01 2>/dev/null || sw_lacking=' GNU coreutils'
    [ -n "$sw_lacking" ] || printf 'a\0b\0' | grep -qzx b 2>/dev/null || sw_lacking=' GNU grep'
    [ -z "$sw_lacking" ] || note_end Lacks "${sw_lacking# }"
    [ -z "$sw_lacking" ]
}

beat() {
    echo "$sw_ticks_done" >"attempts/$sw_number/hosts/node-$sw_node/.beat"
}

# Usage: print_beats FIRST_NODE LAST_NODE. A word for each of those that have joined.
print_beats() {
    sw_peer=$1
    while [ "$sw_peer" -le "$2" ]; do
        read -r sw_count 2>/dev/null <"attempts/$sw_number/hosts/node-$sw_peer/.beat" && echo "node-$sw_peer=$sw_count"
        sw_peer=$((sw_peer + 1))
    done
}

# A pod that is killed outright leaves no word, and the others would hold their GPUs for ever.
check_peers() {
    sw_before=" $sw_beats " sw_beats=''
    if [ "$sw_node" = 0 ]; then set -- 1 $((sw_nodes - 1)); else set -- 0 0; fi
    for sw_beat in $(print_beats "$@"); do
        case $sw_before in *" $sw_beat "*) note_end Lost "${sw_beat%=*}" ;; esac
        sw_beats="$sw_beats $sw_beat"
    done
}

# Half a second. Traps run during wait.
tick() {
    sleep 0.5 &
    wait $!
    sw_ticks_done=$((sw_ticks_done + 1))
    [ "$sw_nodes" -gt 1 ] && [ "$sw_joined" = "$sw_number" ] || return 0
    [ $((sw_ticks_done % 10)) != 0 ] || beat
    [ $((sw_ticks_done % 120)) != 0 ] || check_peers
}

join() {
    sw_joined=$sw_number sw_beats=''
    mkdir -p "attempts/$sw_number/hosts/node-$sw_node" && beat
}

# Some may wait for a node long after the others have got theirs.
await_peers() {
    until [ "$(print_beats 0 $((sw_nodes - 1)) | grep -c .)" = "$sw_nodes" ]; do
        ! is_over || return 1
        tick
    done
    ! is_over
}

# Sets sw_status.
run_share() {
    sh scripts/adopt.sh sh scripts/start.sh "attempts/$sw_number" "node-$sw_node" >>kubernetes.log 2>&1 &
    sw_start=$!
    while tick; kill -0 "$sw_start" 2>/dev/null; do
        ! is_over || kill -ALRM "$sw_start" 2>/dev/null
    done
    wait "$sw_start"
    sw_status=$?
}

# One that has begun before has failed, or its Job was suspended. The next starts beside what that wrote.
begin_attempt() {
    sw_is_further=''
    while [ -e "attempts/$sw_number/started" ]; do sw_number=$((sw_number + 1)) sw_is_further=yes; done
    [ -z "$sw_is_further" ] || { prepare_attempt "$sw_number" && publish_attempt "$sw_number"; } || exit 126
    join && : >"attempts/$sw_number/started" || exit 126
    (umask 077 && chore mark_secrets "attempts/$sw_number/.secret-marks-1")
    echo "Stepwatch: attempt $sw_number begins in the Job $sw_job." >>kubernetes.log
}

lead() {
    while begin_attempt; await_peers && run_share && ! is_over && deserves_retry "$sw_number" "$sw_status" &&
        sleep 2 && ! is_over; do
        note_end Retrying
        tell_end "$sw_number" "$sw_status" retrying ''
    done
    sw_how=''
    ! is_over || sw_how=cancelled
    note_end Ended
    tell_end "$sw_number" "$sw_status" "$sw_how" waits
    # The webhook stays for a Job that may only be suspended.
    grep -q ^Terminated "attempts/$sw_number/pod-end" || rm -f .webhook
}

# Fails once no further attempt will come.
await_attempt() {
    sw_give_up_at=$((sw_ticks_done + 3600))
    while read_marker && [ -z "$sw_terminated" ] && ! is_stopped; do
        sw_reason=''
        read -r sw_reason 2>/dev/null <"attempts/$sw_number/pod-end"
        case $sw_reason in
            '' | Retrying) ;;
            Terminated) [ -z "$sw_joined" ] || return 1 ;;
            *) return 1 ;;
        esac
        if [ -e "attempts/$sw_number/started" ]; then
            [ -n "$sw_reason" ] || [ -e "attempts/$sw_number/hosts/node-$sw_node/.beat" ] || return 0
            [ "$sw_ticks_done" -lt "$sw_give_up_at" ] || return 1
        fi
        tick
    done
    return 1
}

follow() {
    while await_attempt && join; do
        ! await_peers || run_share
    done
    sw_status=0
}

sw_number='' sw_joined='' sw_beats=''
read_marker
# shellcheck source=/dev/null
. "attempts/$sw_number/plan.sh"
# A member of a sweep may have been stopped before its turn, and resumed in another Job.
[ "$sw_job" = "$sw_own_job" ] && ! is_stopped || exit 0
true >>kubernetes.log || exit 126
echo "Stepwatch: the output goes to the run's folder, $PWD."
check_image || { rm -f .webhook; exit 127; }
[ "$sw_nodes" -gt 1 ] || unset STEPWATCH_POD_IP
if [ "$sw_node" = 0 ]; then lead; else follow; fi
exit "$sw_status"
