#!/bin/sh
# Installs the real agents once, then tests them with an empty environment, on a network that holds only loopback.
set -eu
cd "$(dirname "$0")/../../.."
home="${WHEELHOUSE_AGENTS_HOME:-$PWD/node_modules/.cache/agents}"
for name in claude opencode codex gemini; do
  WHEELHOUSE_HOME="$home" node lib/cli/wheelhouse.mjs agent install "$name"
done
exec bwrap --dev-bind / / --unshare-net --die-with-parent env -i PATH="$PATH" NO_COLOR=1 WHEELHOUSE_AGENTS_HOME="$home" \
  node node_modules/vitest/vitest.mjs run --mode=agents "$@"
