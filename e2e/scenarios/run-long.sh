#!/bin/sh
# `npm run test:long -- [NAME] [flags]`: the tests that take too long for `npm test`, or need programs from outside.
set -eu
set_up() { node lib/cli/setup/set-up.mjs "$1"; }

name="${1-tagged}"
[ $# -eq 0 ] || shift
case "$name" in
  tagged) set_up tests; exec vitest run --tags-filter=long "$@" ;;
  crash) set_up tests; exec vitest run --mode=crash "$@" ;;
  scanners) set_up source; exec vitest run --mode=scanners "$@" ;;
  install) set_up tests; exec playwright test --project=install "$@" ;;
esac

cat >&2 <<USAGE
The form is: npm run test:long -- [NAME] [flags]

  tagged    the tests tagged "long"; this is the default
  crash     a goal whose worker is killed at each of its boundaries, and between them
  scanners  the adapters against the real outside scanners, which must be on the PATH
  install   the practice goal in a copy installed from a package, and in one installed from git
USAGE
exit 2
