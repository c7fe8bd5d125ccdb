import type { Host, Publishing } from "../domain/live/live-settings";
import { type Failure, fail } from "../domain/problem";
import type { Need } from "./online/app-needs";

/** A `secret` one becomes a variable of that name, for the command alone. */
export type HostField = { name: string; label: string; hint: string; secret?: true; usual?: string; optional?: true };

export type HostPreset = {
  label: string;
  hint: string;
  fields: HostField[];
  /** What it is handed: the built `pages`, the `source` to build them from, the `history`, or an installed `checkout`. */
  takes: "pages" | "source" | "history" | "checkout";
  runs: Need[];
  waitSeconds: number;
  commandDetails: (answers: Record<string, string>) => string;
};

const pagesFolder: HostField = {
  name: "from",
  label: "Folder of your finished pages",
  hint: "Leave it empty, and we find it.",
  optional: true,
};

export const hosts: Record<Host, HostPreset> = {
  vercel: {
    label: "Vercel",
    hint: "Vercel puts your app together, and serves it.",
    fields: [
      { name: "VERCEL_TOKEN", secret: true, label: "Token", hint: "Make one at https://vercel.com/account/tokens." },
      { name: "VERCEL_ORG_ID", secret: true, label: "Team ID", hint: "It is in your team’s settings there." },
      { name: "VERCEL_PROJECT_ID", secret: true, label: "Project ID", hint: "It is in your project’s settings there." },
    ],
    takes: "source",
    runs: ["files", "functions"],
    waitSeconds: 0,
    commandDetails: () => "npx --yes vercel deploy --prod --yes",
  },
  netlify: {
    label: "Netlify",
    hint: "We put your app together, and send Netlify the pages.",
    fields: [
      { name: "NETLIFY_AUTH_TOKEN", secret: true, label: "Token", hint: "Make one in your user settings there." },
      { name: "NETLIFY_SITE_ID", secret: true, label: "Project ID", hint: "It is in your project’s settings there." },
      pagesFolder,
    ],
    takes: "pages",
    runs: ["files"],
    waitSeconds: 0,
    commandDetails: () => 'npx --yes netlify-cli deploy --prod --no-build --dir="$WHEELHOUSE_SITE"',
  },
  git: {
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
    takes: "history",
    runs: ["files", "functions", "server"],
    waitSeconds: 120,
    commandDetails: ({ remote, name }) =>
      `git push --no-follow-tags -- ${asWord(remote)} ${asWord(`HEAD:refs/heads/${name}`)}`,
  },
  folder: {
    label: "A folder",
    hint: "For a server that shows the files in a folder that this computer can reach.",
    fields: [
      {
        name: "to",
        label: "Folder that your server shows",
        hint: "We ask before we replace a file that we did not put there.",
      },
      pagesFolder,
    ],
    takes: "pages",
    runs: ["files"],
    waitSeconds: 0,
    commandDetails: ({ to }) => `copy the pages to ${to}`,
  },
  own: {
    label: "My own command",
    hint: "For any other host.",
    fields: [
      { name: "command", label: "Command", hint: "It runs in a clean copy of your whole app, with your own rights." },
    ],
    takes: "checkout",
    runs: ["files", "functions", "server"],
    waitSeconds: 0,
    commandDetails: ({ command = "" }) => command,
  },
};

type Place = Pick<Publishing, "host" | "answers">;

/** Whether two ways to publish send the app to one place. Which folder the pages come from is no part of that. */
export function isSamePlace(one: Place, other: Place): boolean {
  const placeOf = ({ host, answers }: Place): string =>
    JSON.stringify([host, hosts[host].fields.map((field) => field !== pagesFolder && answers[field.name])]);
  return placeOf(one) === placeOf(other);
}

/** Null when this host can run such an app. */
export function cannotRun(host: Host, need: Need): Failure | null {
  const { label, runs } = hosts[host];
  if (runs.includes(need)) return null;
  const cause = host === "folder" ? "A folder only holds files" : `The way that we send it to ${label} runs no server`;
  return fail(`Your app needs a server that runs it. ${cause}.`, "Choose another host in your live site’s settings.");
}

/** One word for the shell, whatever is in it. */
function asWord(text = ""): string {
  return /^[\w./:@-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
