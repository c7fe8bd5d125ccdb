import { isAllowed } from "../../../domain/live/held-back";
import { git } from "../../../git/git";
import { unsendableProblem } from "../../../wording/live/held-back";
import type { Host } from "../host";
import { findFirstSent } from "./find-first-sent";
import { joinWithSent } from "./join-sent";
import { readRemote } from "./read-remote";

export const gitPush: Host = {
  id: "git",
  label: "A git push",
  hint: "For a host that goes live when it is sent a new version. It uses the git sign-in on this computer.",
  fields: [
    {
      name: "remote",
      label: "Where to send it",
      hint: "An address, or the name that git has for one.",
      usual: "origin",
    },
    { name: "name", label: "Name of the live version", hint: "Your host’s settings show it.", usual: "main" },
  ],
  takesOtherSecrets: false,
  takes: "history",
  runs: ["files", "functions", "server"],
  waitSeconds: 120,
  commandDetails: pushCommand,
  async getReady({ checkout, commit, answers: { remote = "", name }, allowed, environment }, { isPlainSite }) {
    const theirs = await readRemote({ folder: checkout, remote, env: environment });
    if (!theirs.ok) return { problem: theirs.problem };
    const found = await findFirstSent(checkout, commit, theirs.value, isPlainSite ? "visitors" : "host");
    const unsendable = found.filter((file) => !isAllowed(file, allowed));
    if (unsendable.length > 0) return { problem: unsendableProblem(unsendable), stoppedBy: unsendable };
    const pushed = await joinWithSent(checkout, commit, theirs.value.get(`refs/heads/${name}`));
    await git(checkout, ["update-ref", "--no-deref", "HEAD", pushed]);
    return {};
  },
  async send({ answers, checkout }, run) {
    const end = await run(pushCommand(answers), checkout);
    // A branch moves whole or not at all.
    return end.ending === "failed" ? { ...end, sentNothing: true } : end;
  },
};

function pushCommand({ remote, name }: Record<string, string>): string {
  return `git push --no-follow-tags -- ${asWord(remote)} ${asWord(`HEAD:refs/heads/${name}`)}`;
}

/** One word for the shell, whatever is in it. */
function asWord(text = ""): string {
  return /^[\w./:@-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
