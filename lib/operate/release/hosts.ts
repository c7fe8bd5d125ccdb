import type { Host } from "../../model/live-settings";

/** A `secret` one becomes a variable of that name, for the command alone. */
export type HostField = { name: string; label: string; hint: string; secret?: true; usual?: string };

export type HostPreset = {
  label: string;
  hint: string;
  fields: HostField[];
  /** What we do to the clean checkout first, in the sandbox and with no secrets. */
  prepare: "nothing" | "install" | "build";
  waitSeconds: number;
  commandDetails: (answers: Record<string, string>) => string;
};

const pagesFolder: HostField = {
  name: "from",
  label: "Folder of your finished pages",
  hint: "It is inside your app, and often named dist, build or public. A dot means the whole app.",
  usual: ".",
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
    prepare: "nothing",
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
    prepare: "build",
    waitSeconds: 0,
    commandDetails: ({ from }) => `npx --yes netlify-cli deploy --prod --no-build --dir=${asWord(from)}`,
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
    prepare: "nothing",
    waitSeconds: 120,
    commandDetails: ({ remote, name }) => `git push -- ${asWord(remote)} ${asWord(`HEAD:refs/heads/${name}`)}`,
  },
  folder: {
    label: "A folder",
    hint: "For a server that shows the files in a folder that this computer can reach.",
    fields: [
      pagesFolder,
      { name: "to", label: "Folder that your server shows", hint: "We only ever remove files that we put there." },
    ],
    prepare: "build",
    waitSeconds: 0,
    commandDetails: ({ from, to }) => `node "$WHEELHOUSE_COPY" ${asWord(from)} ${asWord(to)}`,
  },
  own: {
    label: "My own command",
    hint: "For any other host.",
    fields: [{ name: "command", label: "Command", hint: "It runs in a clean copy of your app, with your own rights." }],
    prepare: "install",
    waitSeconds: 0,
    commandDetails: ({ command = "" }) => command,
  },
};

/** One word for the shell, whatever is in it. */
function asWord(text = ""): string {
  return /^[\w./:@-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
