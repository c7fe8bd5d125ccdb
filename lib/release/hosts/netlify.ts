import type { Host } from "./host";
import { pagesFolder } from "./pages-folder";

// These flags were checked against the source of `netlify-cli` 27.
const command = 'npx --yes netlify-cli deploy --prod --no-build --dir="$WHEELHOUSE_SITE"';

export const netlify: Host = {
  id: "netlify",
  label: "Netlify",
  hint: "We put your app together, and send Netlify the pages.",
  fields: [
    { name: "NETLIFY_AUTH_TOKEN", secret: true, label: "Token", hint: "Make one in your user settings there." },
    { name: "NETLIFY_SITE_ID", secret: true, label: "Project ID", hint: "It is in your project’s settings there." },
    pagesFolder,
  ],
  takesOtherSecrets: false,
  takes: "pages",
  runs: ["files"],
  waitSeconds: 0,
  commandDetails: () => command,
  getReady: null,
  send: ({ checkout }, run) => run(command, checkout),
};
