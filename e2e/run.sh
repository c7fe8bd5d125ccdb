#!/bin/sh
# `npm test`: the unit tests, the scenarios and the journeys.
set -e
node lib/cli/setup/set-up.mjs tests

# Linux's disk in memory spares git and SQLite their waits for the real one. A container's is often small, or
# forbids programs.
roomKilobytes=$(df -Pk /dev/shm 2>/dev/null | awk 'NR == 2 { print $4 }')
if [ -z "${TMPDIR-}" ] && [ "${roomKilobytes:-0}" -gt 4000000 ] && ! grep -q ' /dev/shm .*noexec' /proc/mounts; then
  TMPDIR=$(mktemp -d /dev/shm/wh-XXXXXX)
  export TMPDIR
  trap 'rm -rf "$TMPDIR"' EXIT
  trap 'exit 130' INT TERM
fi

vitest run --tags-filter '!long'
playwright test
