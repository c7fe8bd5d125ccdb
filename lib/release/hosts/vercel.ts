import type { Host } from "./host";

// These flags were checked against the source of `vercel` 64.
const command = "npx --yes vercel deploy --prod --yes";

export const vercel: Host = {
  id: "vercel",
  label: "Vercel",
  hint: "Vercel puts your app together, and serves it.",
  fields: [
    { name: "VERCEL_TOKEN", secret: true, label: "Token", hint: "Make one at https://vercel.com/account/tokens." },
    { name: "VERCEL_ORG_ID", secret: true, label: "Team ID", hint: "It is in your team’s settings there." },
    { name: "VERCEL_PROJECT_ID", secret: true, label: "Project ID", hint: "It is in your project’s settings there." },
  ],
  takesOtherSecrets: false,
  takes: "source",
  runs: ["files", "functions"],
  waitSeconds: 0,
  commandDetails: () => command,
  getReady: null,
  send: ({ site }, run) => run(command, site),
};
