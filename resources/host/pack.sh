# shellcheck shell=sh
# Packs a working folder, on the launching machine. Names start with ./ and are ended by NUL.

# Usage: list_files FOLDER NAME... Prints the files that git would not ignore, and all that lie at or below the names.
list_files() (
    # Usage: sh -c "$list" "$list" FOLDER. git gives a submodule or a nested repository as one name, so those are listed
    # in their turn.
    # shellcheck disable=SC2016
    list='
        if [ "$(git -C "$1" rev-parse --is-inside-work-tree 2>/dev/null)" = true ] && ! git -C "$1" check-ignore -q .; then
            git -C "$1" ls-files -z --cached --others --exclude-standard
        else
            git -C "$1" --git-dir="$SCRATCH/git" --work-tree=. ls-files -z --others --exclude-standard
        fi >"$SCRATCH/$$" || exit 255
        xargs -0 sh -c '\''
            folder=$1
            shift
            for name; do
                path=$folder/${name%/}
                if [ -L "$path" ] || [ -f "$path" ]; then
                    printf "%s\0" "$path"
                elif [ -e "$path/.git" ]; then
                    sh -c "$0" "$0" "$path" || exit 255
                fi
            done'\'' "$0" "$1" <"$SCRATCH/$$"'

    SCRATCH=$(mktemp -d) || exit
    export SCRATCH
    trap 'rm -rf "$SCRATCH"' EXIT
    cd -- "$1" && git init -q --bare "$SCRATCH/git" && sh -c "$list" "$list" . || exit
    shift
    [ $# = 0 ] || find "$@" \( -type f -o -type l \) -print0
)

# Usage: pack ARCHIVE MODE NAME... Appends to the archive, with the permissions changed as chmod would for MODE.
pack() {
    archive=$1 mode=$2
    shift 2
    # Status 1 means that a file changed while it was read.
    printf '%s\0' "$@" | tar --null --no-recursion --mode="$mode" -T - -rf "$archive" || [ $? = 1 ] || exit
}
