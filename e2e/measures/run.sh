#!/bin/sh
# `npm run measure -- NAME [flags]`. Each measure is the folder of that name beside this file.
set -eu
set_up() { node lib/cli/setup/set-up.mjs "$1"; }
run_main() {
  esbuild "e2e/measures/$name/main.ts" --bundle --packages=external --platform=node --format=esm --log-level=error \
    --outfile="dist/$name/main.mjs"
  exec node "dist/$name/main.mjs" "$@"
}

name="${1-}"
[ $# -eq 0 ] || shift
case "$name" in
  bench) set_up app; run_main "$@" ;;
  trial | replay | catch-rate | damage) set_up source; run_main "$@" ;;
  screenshots) set_up tests; exec playwright test --project=screenshots "$@" ;;
  simulation) set_up tests; exec vitest run --mode=simulation "$@" ;;
esac

cat >&2 <<USAGE
The form is: npm run measure -- NAME [flags]

  bench        speed and memory, each beside what it is held against
  trial        the same goals in a bare loop and through Wheelhouse
  replay       how often the gates would have stopped a real project's own commits
  catch-rate   how many written flaws and cheats the gates stop
  damage       how many hollow or damaging changes are caught, and how many honest ones are sent back
  screenshots  a picture of every screen, in e2e/measures/screenshots/output
  simulation   the engine against simulated builders, and releases against simulated sites
USAGE
exit 2
