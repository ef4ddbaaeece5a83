# shellcheck shell=sh
# Defines the requests that Stepwatch sends to a shell on another machine. They only read, and leave no file
# behind. Each answer ends with $mark and a status of three digits; after a failure it holds the message.
export LC_ALL=C
cd || cd /
row='%y %s %T@ %D %i %p\0'

greet() {
    { find / -maxdepth 0 -printf '' && dd if=/dev/null iflag=skip_bytes status=none; } 2>/dev/null ||
        { echo 'Stepwatch needs GNU find and dd on it.' >&2 && exit 1; }
    printf '%s%s%s' "${mark:?}" "$PWD" "$mark"
}

answer() {
    printf '%s%03d' "$mark" "$?"
}

# Usage: get PATH OFFSET LENGTH
get() {
    dd if="$1" skip="$2" count="$3" bs=256K iflag=skip_bytes,count_bytes,fullblock,nonblock status=none 2>&1
    answer
}

# Usage: packed REQUEST...
# Answers with the request's own answer, compressed and without its mark. It fails if there is no gzip.
packed() {
    (mark='' && "$@") | gzip -1 2>/dev/null
    answer
}

# Usage: starts LENGTH PATH...
# The first bytes of many files, for one process. Each has a heading, unless it cannot be opened.
starts() {
    length=$1
    shift
    head -v -c "$length" -- "$@" 2>/dev/null
    answer
}

# Usage: examine PATH
examine() {
    find -L "$1" -maxdepth 0 -printf "$row" 2>&1
    answer
}

# Usage: below DEPTH SHARE FOLDER...
# SHARE is all, or a digit for the names that have it before a dot, or rest for the names that have none there.
# A row that starts with L is about the target of a link, and one with U about a folder that may not be read.
below() {
    depth=$1 share=$2
    shift 2
    set -- "$@" -mindepth 1 -maxdepth "$depth" -name '.*' ! -name .hydra ! -name .wandb -prune
    case $share in
    [0-9]) set -- "$@" -o ! -name "*$share.*" ;;
    rest) set -- "$@" -o -name '*[0-9].*' ;;
    esac
    # shellcheck disable=SC2016
    find -H "$@" \
        -o -type l -exec sh -c 'find -L "$@" -maxdepth 0 -printf "$0"' "L$row" {} + \
        -o -type d ! \( -readable -executable \) -printf "U$row" -prune \
        -o -printf "$row" 2>/dev/null
}

# Usage: files PATH...
# The rows that below would give for them.
files() {
    # shellcheck disable=SC2016
    find "$@" -maxdepth 0 -type l -exec sh -c 'find -L "$@" -maxdepth 0 -printf "$0"' "L$row" {} + \
        -o -printf "$row" 2>/dev/null
}

# Usage: list FOLDER
list() {
    # -empty opens the folder, and so finds out why it cannot be read.
    find -H "$1/" -maxdepth 0 -empty -printf '' 2>&1 && { below 1 all "$1" || :; }
    answer
}

# Usage: changes NAME
# Runs the function scan_NAME, and prints the rows that it did not give last time and those that it no longer
# gives. Rows become lines, and a newline within one becomes \1.
changes() {
    new=$("scan_$1" | tr '\n\0' '\1\n' | sort -u)
    eval "old=\${seen_$1-} seen_$1=\$new"
    # shellcheck disable=SC2154
    [ "$new" = "$old" ] || printf '%s\n%s\n' "$old" "$new" | sort | uniq -u
    answer
}
