# shellcheck shell=sh
# Installing, for quickstart and .ci/run. The caller sets $root to the checkout.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/stepwatch-build

say() {
    echo "quickstart: $*" >&2
}

# Usage: packages_of SECTION...
packages_of() {
    for section; do
        grep -Fqx "[$section]" "${root:?}/packaging/dependencies.txt" ||
            { say "packaging/dependencies.txt has no section [$section]" && return 2; }
        awk -v wanted="[$section]" '/^\[/ { inside = $1 == wanted; next } inside && /^[^#]/ { print $1, $2 }' \
            "$root/packaging/dependencies.txt" | while read -r package condition; do
            if [ "$condition" != if-offered ] || apt-cache show "$package" 2>/dev/null | grep -q '^Package:'; then
                echo "$package"
            fi
        done
    done
}

# Sets $as_root to a command that runs its arguments as root.
become_root() {
    as_root='env'
    [ "$(id -u)" -eq 0 ] || as_root=$(command -v sudo)
}

update_package_lists() {
    # One unreachable third-party source fails the update, and need not stop the install.
    $as_root apt-get update -q >&2 || say 'apt-get update failed; trying the lists at hand'
}

# Usage: missing_packages SECTION...
missing_packages() {
    packages=$(packages_of "$@") || return
    for package in $packages; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || printf '%s ' "$package"
    done
}

# Usage: install_packages SECTION...
install_packages() {
    missing=$(missing_packages "$@") || return
    [ -n "$missing" ] || return 0

    if ! command -v apt-get >/dev/null; then
        say "no apt here, so going on as if these Debian packages had their equivalents installed: $missing"
        return 0
    fi
    become_root || { say "there is no sudo; as root, run: apt-get install $missing" && return 1; }
    update_package_lists
    missing=$(missing_packages "$@") # the new lists may offer more
    say "installing $missing"
    # shellcheck disable=SC2086 # one word for each package
    without_services $missing
}

# Usage: without_services PACKAGE... Installs them.
# Debian starts a server as soon as it is installed, and at every boot, listening on all interfaces. The tests start
# their own on loopback, so the servers that come in here stay off. One that was installed before is left alone.
without_services() (
    services=
    for package; do
        case $package in
            openssh-server) services="$services ssh" ;;
            containerd | munge | slurmctld | slurmd) services="$services $package" ;;
        esac
    done
    policy=/usr/sbin/policy-rc.d
    if [ -n "$services" ] && [ ! -e "$policy" ]; then
        trap '$as_root rm -f "$policy"' EXIT
        trap 'exit 130' INT TERM
        printf '#!/bin/sh\nexit 101\n' | $as_root tee "$policy" >/dev/null
        $as_root chmod 755 "$policy"
    fi
    status=0
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends "$@" >&2 || status=$?
    for service in $services; do
        if [ -d /run/systemd/system ]; then
            $as_root systemctl disable --now "$service" >&2
        else
            $as_root update-rc.d "$service" disable >&2
        fi || say "could not turn the service $service off; it may start at the next boot"
    done
    exit "$status"
)

# Usage: python_env REQUIREMENTS [VENV_OPTION]
# Sets $venv to an environment that holds exactly these pins, made once for each content of the file.
python_env() {
    # The distribution's interpreter is the one the pins were made for.
    python=/usr/bin/python3
    [ -x "$python" ] || python=python3
    install_packages venv
    venv=$cache/venv-$({ "$python" -VV && printf %s "${2-}" && cat "$1"; } | sha256sum | cut -c 1-16)
    [ ! -e "$venv/complete" ] || return 0
    say "making a Python environment for $1"
    "$python" -m venv --clear ${2:+"$2"} "$venv"
    "$venv/bin/python" -m pip install --quiet --disable-pip-version-check --no-deps --ignore-installed -r "$1" >&2
    touch "$venv/complete"
}

# Where one of them is a function of the user's shell, it has left its path in a variable.
find_conda() {
    for program in micromamba mamba conda "${MAMBA_EXE:-}" "${CONDA_EXE:-}"; do
        if [ -n "$program" ] && command -v "$program"; then return; fi
    done
    return 1
}

# Usage: conda_env PACKAGES [REQUIREMENTS...]
# As python_env, with the packages of the first file from conda-forge.
conda_env() {
    venv=$cache/conda-$(cat "$@" | sha256sum | cut -c 1-16)
    [ ! -e "$venv/complete" ] || return 0
    conda=$(find_conda) ||
        { say "install micromamba, mamba or conda, which needs no root, for the packages in $1" && return 1; }
    say "making a conda environment for $1"
    rm -rf "$venv"
    "$conda" create --yes --prefix "$venv" --override-channels --channel conda-forge --file "$1" >&2
    shift
    for requirements; do
        "$venv/bin/python" -m pip install --quiet --disable-pip-version-check --no-deps -r "$requirements" >&2
    done
    touch "$venv/complete"
}
