import { actions } from "../../../domain/actions/action-table";
import { goesOnline, losesWork, pushes, reaches, readsKeys, rewrites, unclear } from "../effects";
import { namesKeys } from "../files";
import { movedTo } from "../locate";
import { joined, type Options, readLeadingOptions, readOptions, texts } from "../options";
import type { Effect, ShellCall } from "../types";
import { remove, transfer } from "./file-programs";

export const merges: Effect = { actionId: actions.addWork.id, effect: "It would join this work into your app." };

const discards = losesWork("It would throw away or set aside changes that are not saved yet.");

export function git(call: ShellCall): Effect[] {
  const { rest, values } = readLeadingOptions(call.args, "C,c,git-dir,work-tree,namespace,config-env");
  const [name, ...args] = rest;
  if (!name) return [];
  if (!name.known || values("c,config-env").some(({ text }) => /^alias\./i.test(text)))
    return [unclear("What it asks git to do is known only once it runs.")];
  const scope = values("C").reduce((moved, folder) => movedTo(folder, moved), call.scope);
  const options = readOptions(args, "m,message,o,push-option,S,G,e,grep");
  const keys = [...values("C,git-dir"), ...options.operands].flatMap((arg) => namesKeys(arg, call.scope));
  return [...(name.text === "grep" ? [] : keys), ...subcommand({ ...call, program: name.text, args, scope }, options)];
}

function subcommand(call: ShellCall, { has, operands }: Options): Effect[] {
  const words = texts(operands);
  const [verb = ""] = words;
  const when = (condition: boolean, effect: Effect): Effect[] => (condition ? [effect] : []);
  if (has("help")) return [];
  switch (call.program) {
    case "push": {
      const forced = has("f,force,force-with-lease,force-if-includes,mirror,d,delete,prune");
      return [forced || words.some((word) => /^[+:]/.test(word)) ? rewrites : pushes];
    }
    case "rebase":
      return [has("abort") ? discards : rewrites];
    case "filter-branch":
    case "filter-repo":
    case "update-ref":
    case "replace":
    case "prune":
      return [rewrites];
    case "commit":
      return when(has("amend"), rewrites);
    case "reflog":
      return when(/^(expire|delete|drop)$/.test(verb), rewrites);
    case "gc":
      return when(has("prune"), rewrites);
    case "merge":
      return [has("abort") ? discards : merges];
    case "reset":
      return when(has("hard,merge,keep"), discards);
    case "clean":
      return when(!has("n,dry-run"), discards);
    case "stash":
      return when(!/^(list|show)$/.test(verb), discards);
    case "restore":
      return when(!call.args.some(({ text }) => /^(--staged|-S)$/.test(text)) || has("worktree,W"), discards);
    case "checkout":
      return when(has("f,force,B") || (!has("b") && operands.length > 0), discards);
    case "switch":
      return when(has("f,force,discard-changes,C"), discards);
    case "branch":
    case "tag":
      return when(has("D,d,delete,f,force,M"), losesWork("It would drop or move a saved line of work."));
    case "worktree":
      return when(/^(remove|prune)$/.test(verb), discards);
    case "clone":
    case "fetch":
    case "pull":
    case "ls-remote": {
      const addresses = operands.filter(({ text }) => /^\w[\w+]*:\/\/|^[\w.-]+@[\w.-]+:/.test(text));
      return addresses.length > 0 ? addresses.flatMap(reaches) : [goesOnline];
    }
    case "submodule":
      if (verb === "foreach") return call.runText(joined(readLeadingOptions(call.args.slice(1)).rest), call.scope);
      return when(/^(add|update)$/.test(verb), goesOnline);
    case "bisect":
      return verb === "run" ? call.run(call.args.slice(1), call.scope) : [];
    case "rm":
      return has("cached") ? [] : remove(call);
    case "mv":
      return transfer(call);
    default:
      return when(call.program.startsWith("credential"), readsKeys);
  }
}
