# shellcheck shell=sh
# Receives the copy of a working folder. Each function ends the script if it fails.

# Usage: describe_files FOLDER NAME... Prints a name, a fact and its value, each ended by NUL, for those that exist.
# sha256sum escapes odd names, and only new versions can be told not to.
describe_files() (
    [ -e "$1" ] || exit 0
    cd -- "$1" && sha256sum </dev/null >/dev/null || exit
    shift
    export LC_ALL=C
    # shellcheck disable=SC2016
    for sw_name; do
        if [ -e "$sw_name" ] || [ -L "$sw_name" ]; then printf '%s\0' "$sw_name"; fi
    done | xargs -0r sh -c '
        find "$@" -maxdepth 0 -printf "%p\0mode\0%m\0" \( -type l -printf "%p\0content\0link:%l\0" , \
            -xtype d -printf "%p\0folder\0yes\0" \) || exit 255
        find "$@" -maxdepth 0 -type f -exec sha256sum {} + | sed -E "$0" | tr "\n\2" "\0\n"' \
        '/^\\/ { s///; s/\\\\/\x01/g; s/\\n/\x02/g; s/\\r/\r/g; s/\x01/\\/g }; s/^(.{64})  (.*)/\2\ncontent\n\1/'
)

# Usage: list_folder FOLDER NAME [-quit]. Prints the files and links at or below the name, without Python's caches.
list_folder() (
    cd -- "$1" && find "$2" -name __pycache__ -type d -prune -o ! -type d -print0 ${3:+"$3"}
)

# Usage: enter_copy FOLDER CLOSED_BITS. Makes the folder if it is missing, without those permissions, which are octal.
enter_copy() {
    [ -d "$1" ] || {
        mkdir -p -- "${1%/*}/" && mkdir -m "$(printf %o $((0777 & ~($(umask) | 0$2))))" -- "$1"
    } || exit
    cd -- "$1" || exit
}

# Usage: unpack ARCHIVE [OPTION]
unpack() {
    tar --no-same-owner --no-same-permissions -xf "$@" || exit
}

# Usage: print_record RECORD_FOLDER
print_record() {
    [ ! -e "$1/files-1" ] || cat -- "$1/files-1" || exit
}

# Usage: receive RECORD_FOLDER CODE_FOLDER. Stores the input first, so that a link that drops changes nothing in the copy.
receive() {
    sw_record=$1 sw_code=$PWD/$2
    (umask 077 && mkdir -p -- "$1") && sw_archive=$(mktemp "$1/incoming.XXXXXX") || exit
    trap 'rm -f "$sw_archive"' EXIT
    trap exit HUP PIPE TERM
    cat >"$sw_archive" && tar -tf "$sw_archive" >/dev/null || exit
}

# Usage: expect NAME CONTENT. A job may have written the file while the archive was on its way.
expect() {
    if [ -L "$1" ]; then sw_content=link:$(readlink "$1"); else sw_content=$(sha256sum <"$1" | cut -c 1-64); fi
    [ "$sw_content" = "$2" ] || { echo "$PWD/${1#./} changed during the launch." >&2 && exit 1; }
}

# Usage: set_aside FOLDER NAME..., of files that lie side by side.
set_aside() {
    sw_aside=$1
    shift
    mkdir -p -- "$sw_aside/${1%/*}" && printf '%s\0' "$@" | xargs -0 mv -t "$sw_aside/${1%/*}" -- && return
    echo "The files that were moved out of the way so far are in $sw_aside." >&2
    exit 1
}

# Usage: remove_if_emptied NAME ASIDE_FOLDER. Python imports even an empty folder, and its cache keeps one from going.
remove_if_emptied() {
    [ -d "$1" ] && [ -z "$(list_folder . "$1" -quit | tr '\0' x)" ] || return 0
    # shellcheck disable=SC2016
    find "$1" -name __pycache__ -type d -prune \
        -exec sh -c 'mkdir -p -- "$0/$1" && cp -RPp -- "$1/." "$0/$1" && rm -rf -- "$1"' "$2" {} \;
    [ ! -d "$1" ] || find "$1" -depth -type d -empty -delete
}

# Usage: place_received [NAME FACT VALUE]... Unpacks into the current folder, and adds the facts to the record.
place_received() {
    unpack "$sw_archive" --keep-old-files
    rm -rf -- "$sw_record/code" && cp -Rp -- "$sw_code" "$sw_record/code" || exit
    [ $# -gt 0 ] || return 0
    { print_record "$sw_record" && printf '%s\0' "$@"; } >"$sw_archive" && mv -f -- "$sw_archive" "$sw_record/files-1" || exit
}
