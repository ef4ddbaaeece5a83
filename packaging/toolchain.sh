# shellcheck shell=sh
# Chooses the compiler and the Qt, for quickstart. Needs setup.sh.

oldest_qt=6.4

offered_qt() {
    LC_ALL=C apt-cache policy qt6-base-dev 2>/dev/null | awk '$1 == "Candidate:" && $2 != "(none)" { print $2 }'
}

# Installs the distribution's toolchain. If it cannot, prints why, and fails.
install_system_toolchain() {
    command -v apt-get >/dev/null || { echo 'there is no apt here' && return 1; }
    qt=$(offered_qt)
    if [ -z "$qt" ] && become_root; then
        update_package_lists
        qt=$(offered_qt)
    fi
    if [ -n "$qt" ] && dpkg --compare-versions "$qt" lt "$oldest_qt"; then
        echo "this distribution has Qt ${qt%%[+-]*}, and Stepwatch needs $oldest_qt"
        return 1
    fi
    install_packages build || { echo 'apt could not install what is missing' && return 1; }
}

use_conda_toolchain() {
    conda_env "${root:?}/packaging/conda/toolchain.txt"
    STEPWATCH_CONDA=${venv:?}
    export STEPWATCH_CONDA
    preset=conda built=$root/build-conda tools=$venv/bin/
    # CMake's cache would go on naming the files of an earlier environment.
    grep -Fqs "=$venv/" "$built/CMakeCache.txt" || rm -rf "$built/CMakeCache.txt" "$built/CMakeFiles"
}

advise_on_toolchain() {
    cat >&2 <<END
quickstart: $1. Either of these will do:

1. Install micromamba, mamba or conda, which needs no root, and run this again. It then takes a compiler and Qt
   from conda-forge, into ${cache:?}.
2. Install a C++20 compiler, CMake 3.25, Qt $oldest_qt and the rest under your distribution's names, and run this again
   with STEPWATCH_TOOLCHAIN=system. Debian calls them:

$(packages_of build | xargs | fold -s -w 100 | sed 's/^/   /')
END
}

# Sets $preset, the folder that is $built, and the folder of the $tools.
choose_toolchain() {
    toolchain=${STEPWATCH_TOOLCHAIN:-}
    # Whoever had to build with conda once is not asked for a password at every start.
    if [ -z "$toolchain" ] && [ -x "${root:?}/build-conda/stepwatch" ] && [ ! -e "$root/build/build.ninja" ]; then
        say "going on in build-conda; STEPWATCH_TOOLCHAIN=system takes the distribution's Qt instead"
        toolchain=conda
    fi
    case $toolchain in
        system) ;;
        conda) use_conda_toolchain ;;
        '')
            obstacle=$(install_system_toolchain) && return
            find_conda >/dev/null || { advise_on_toolchain "$obstacle" && return 1; }
            say "$obstacle, so the compiler and Qt come from conda-forge"
            use_conda_toolchain
            ;;
        *) say "STEPWATCH_TOOLCHAIN must be system or conda, not '$toolchain'" && return 2 ;;
    esac
}

# Usage: build TARGET... Progress goes to stderr, which leaves stdout to the program that runs next.
build() (
    cd "${root:?}" || exit
    "${tools}cmake" --preset "$preset" --log-level=WARNING >&2 || exit
    "${tools}cmake" --build --preset "$preset" --target "$@" >&2
)

preset=release built=${root:?}/build tools=
