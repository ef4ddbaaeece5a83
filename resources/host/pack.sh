# shellcheck shell=sh
# Usage: pack.sh FOLDER ARCHIVE NEEDED_FILE. It runs on the launching machine.

# Usage: sh -c "$list" "$list" FOLDER. Prints the files that git would not ignore, each ended by NUL. git gives a
# submodule or a nested repository as one name, so those are listed in their turn.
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
cd -- "$1" && git init -q --bare "$SCRATCH/git" && sh -c "$list" "$list" . >"$SCRATCH/names" || exit
[ -z "$3" ] || grep -qzxF -- "./$3" "$SCRATCH/names" || { echo "$3 would be left out, since git ignores it." >&2 && exit 1; }
# Status 1 means that a file changed while it was read.
tar --null --no-recursion -T "$SCRATCH/names" -cf "$2" || [ $? = 1 ]
