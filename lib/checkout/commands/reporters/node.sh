#!/bin/sh
# Stands in for `node` on the path of a test command.

if [ -n "$WHEELHOUSE_NODE_OPTIONS" ]; then
  # Scripts such as `NODE_OPTIONS=--experimental-vm-modules jest` drop our options.
  case "$NODE_OPTIONS" in
    *"$WHEELHOUSE_NODE_OPTIONS"*) ;;
    *) export NODE_OPTIONS="$WHEELHOUSE_NODE_OPTIONS $NODE_OPTIONS" ;;
  esac

  # A script's own reporter needs no destination while it is the only one. Beside ours, it does.
  lacking=0
  for word in $NODE_OPTIONS "$@"; do
    case "$word" in
      --test-reporter | --test-reporter=*) lacking=$((lacking + 1)) ;;
      --test-reporter-destination*) lacking=$((lacking - 1)) ;;
    esac
  done
  [ "$lacking" -eq 1 ] && export NODE_OPTIONS="$NODE_OPTIONS --test-reporter-destination=stdout"
fi

# Found by its place and not through a variable, since a test may start Node with an emptied environment.
exec "${0%/*}/../node" "$@"
