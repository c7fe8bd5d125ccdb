#!/bin/sh
# Stands before the real git on the PATH. It notes each call that may write, and harms the one that `plan` names.
here=${0%/*}
. "$here/plan"
command= skip=
for word; do
  if [ "$skip" ]; then skip=; continue; fi
  case $word in -c | -C | --git-dir | --work-tree) skip=1 ;; -*) ;; *) command=$word && break ;; esac
done
case " $command $* " in
  "  "* | " branch "*" --show-current "* | " worktree "*" list "* | " config "*" --get"* | " symbolic-ref "*" --quiet "*) exec "$git" "$@" ;;
esac
case $command in
  rev-parse | rev-list | merge-base | log | cat-file | diff* | ls-* | check-* | status | show* | grep | for-each-ref | has-program)
    exec "$git" "$@" ;;
esac

echo "git $command	" >>"$here/operations"
if [ -e "$here/struck" ]; then
  [ "$harm" = stays-broken ] || exec "$git" "$@"
else
  count=0
  while read -r line; do [ "$line" = "git $command" ] && count=$((count + 1)); done <"$here/operations"
  [ "git $command" = "$name" ] && [ "$count" = "$nth" ] || exec "$git" "$@"
  : >"$here/struck"
fi

# Past the limit on a file's size, a write fails if the signal is ignored. If not, git dies there with no chance to clear up.
midway() { (ulimit -c 0 && ulimit -f "$blocks" && exec "$git" "$@"); }
case $harm in
  full-disk) trap '' XFSZ && midway "$@" ;;
  git-killed) midway "$@" ;;
  kill) kill -s KILL "$victim" ;;
  kill-midway) midway "$@"; kill -s KILL "$victim" ;;
  *) echo "fatal: Input/output error" >&2 && exit 128 ;;
esac
