# shellcheck shell=sh
# Records which code a working folder holds, in three files: git-state.txt, git-diff.patch and code.sha256.

# Usage: git_state FOLDER
git_state() {
    git -C "$1" rev-parse --verify -q HEAD 2>/dev/null &&
        git -C "$1" --no-optional-locks -c color.status=false status --short --branch 2>/dev/null | head -n 1000
}

# Usage: git_diff FOLDER [PATHSPEC...]
git_diff() (
    sw_folder=$1
    shift
    git -C "$sw_folder" --no-optional-locks diff --binary --no-color --no-ext-diff --no-textconv --submodule=short \
        --src-prefix=a/ --dst-prefix=b/ HEAD -- "$@" 2>/dev/null | head -c 10000000
)

# Usage: git_changes FOLDER. Prints the files of that diff, from the top of the repository, each ended by NUL.
git_changes() {
    git -C "$1" --no-optional-locks -c diff.relative=false diff --name-only --no-renames -z HEAD 2>/dev/null
}

# Reads a name from each line, and passes over those that are missing or too large to be code.
digest_files() {
    xargs -r -d '\n' sh -c 'find -L "$@" -maxdepth 0 -type f -size -1025k -exec sha256sum {} +' sh 2>/dev/null |
        grep -av '^[\]'
}

# Usage: list_code FOLDER WORD... Prints code.sha256. The words are those of the command.
# Jobs write files that look like configs, so a config counts only if git tracks it or the command names it.
list_code() (
    cd -- "$1" || exit
    shift
    export LC_ALL=C
    sw_sources='\.(py|pyx|sh|bash|c|cc|cpp|cu|cuh|h|hpp|jl|R|lua|rs|go)$'
    sw_configs='\.(yaml|yml|toml|gin|cfg|ini|jsonnet)$'
    {
        for sw_word; do
            [ ! -f "$sw_word" ] || [ ! -x "$sw_word" ] || printf '%s\0' "$sw_word"
        done
        printf '%s\0' "$@" | grep -zE -e "$sw_sources" -e "$sw_configs"
        git ls-files -z --recurse-submodules :/ | grep -zE -e "$sw_sources" -e "$sw_configs"
        # The folder may be a whole home or hold a data set, so the search goes level by level and gives up.
        # shellcheck disable=SC2016
        timeout 3 sh -c 'for depth in 1 2 3 4; do
            find . -maxdepth "$depth" \( -name ".?*" -o -name site-packages -o -name node_modules \
                -o -name "[0-9]*-[0-9]*-*" -type d \) -prune -o -type f -printf "%P\0"
        done' | grep -zE "$sw_sources"
        git ls-files -z --recurse-submodules :/ | grep -z '\.json$'
    } 2>/dev/null | tr '\0' '\n' | sed -E 's,^(\./)*([^/]),./\2,' | awk '!seen[$0]++' | head -n 5000 | digest_files
)

# Usage: record_code WORKDIR DESTINATION LAUNCH_RECORD [COPY_RECORD], all absolute. Prints a digest of the code.
# It looks at the files that the launch listed, so that what one run of a sweep writes cannot change the next's digest.
# A copy has no repository and a node may have no git. Those get the earlier record, with what has changed since.
record_code() (
    cd -- "$1" || exit
    umask 077
    sw_earlier=${4:-$3}
    if [ -z "$4" ] && git_state . >"$2/git-state.txt"; then
        git_diff . >"$2/git-diff.patch"
    elif [ -s "$sw_earlier/git-state.txt" ]; then
        cp "$sw_earlier"/git-* "$2"
        LC_ALL=C sha256sum -c "$sw_earlier/code.sha256" 2>/dev/null |
            sed -n 's,^\(\./\)\{0\,1\}\(.*\): FAILED.*, M \2 (differs from the commit and diff recorded here),p' >>"$2/git-state.txt"
    fi
    if [ -s "$3/code.sha256" ]; then
        sw_listing=$(cut -c 67- "$3/code.sha256" | digest_files)
        printf '%s\n' "$sw_listing" >"$2/code.sha256"
        printf '%s\n' "$sw_listing" | sha256sum | cut -c 1-12
    fi
    for sw_file in git-state.txt git-diff.patch; do
        [ -s "$2/$sw_file" ] || rm -f "$2/$sw_file"
    done
)
