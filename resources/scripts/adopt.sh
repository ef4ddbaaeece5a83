#!/bin/sh
# Usage: adopt.sh COMMAND...
# Becomes the command, as the adopter of its orphaned descendants so that none of them can leave its tree. That
# takes a system call, so without Perl it only becomes the command.

case $(uname -m) in
    x86_64) sw_prctl=157 ;;
    aarch64) sw_prctl=167 ;;
    ppc64*) sw_prctl=171 ;;
    *) exec "$@" ;;
esac
PERL_BADLANG=0 perl -e '' 2>/dev/null || exec "$@"
# shellcheck disable=SC2016
PERL_BADLANG=0 exec perl -e 'delete $ENV{PERL_BADLANG}; syscall(0 + shift, 36, 1, 0, 0, 0); exec @ARGV' "$sw_prctl" "$@"
