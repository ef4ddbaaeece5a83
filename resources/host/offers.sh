# shellcheck shell=sh

# Usage: answer_offer HOST_FOLDER COPY owned|declined LINE
# The copy of an offered log lies hidden in .offered, where it may still grow. So the run gets a link to it.
answer_offer() {
    cd -- "$1" || exit
    if [ "$3" = owned ]; then
        sw_up=$(printf %s "$2" | tr -cd / | sed 's|/|../|g')
        sw_link=logs/$2
        mkdir -p -- "${sw_link%/*}" || exit
        [ -e "$sw_link" ] || ln -sfn -- "../$sw_up.offered/$2" "$sw_link" || exit
    elif [ -L "logs/$2" ]; then
        rm -f -- "logs/$2" || exit
    fi
    printf '%s\n' "$4" >>log-answers.jsonl
}
