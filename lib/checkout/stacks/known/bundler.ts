import { siteDescription } from "../node/describe";
import { portInCommand } from "../ports/named-port";
import type { NodePlace, Stack } from "../stack";

/** `ignoresPort` is for those that take no notice of the variable. */
const servers = [
  { sign: /\b(react-scripts|craco|react-app-rewired) start\b|\b(nux[ti]|vinxi) dev\b/, port: 3000 },
  { sign: /\b(remix vite:|react-router )dev\b/, port: 5173, ignoresPort: true },
  { sign: /\b(remix|rsbuild) dev\b|\bdocusaurus start\b/, port: 3000 },
  { sign: /\bastro dev\b/, port: 4321, ignoresPort: true },
  { sign: /\bng serve\b/, port: 4200 },
  { sign: /\b(webpack|vue-cli-service) serve\b|\bwebpack-dev-server\b|\beleventy\b.*--serve/, port: 8080 },
  { sign: /\bgatsby develop\b/, port: 8000 },
  { sign: /\bparcel (serve )?\S+\.html\b/, port: 1234 },
];
const onlyForSites = ["nuxt", "astro", "gatsby", "react-scripts", "@angular/cli", "@react-router/dev"];
const forServers =
  /^(nuxt|vinxi|@(remix-run|react-router)\/serve|@astrojs\/(node|vercel|netlify|cloudflare)|@angular\/ssr)$/;

/** Development servers other than Vite's and Next's. */
export const bundler: Stack<NodePlace> = {
  id: "bundler",
  async recognise({ manifest, starts }) {
    const description = siteDescription(manifest);
    const rendersOnServer =
      Object.keys(manifest.packages).some((name) => forServers.test(name)) &&
      !/\bgenerate\b/.test(manifest.scripts.build ?? "");
    for (const { command, text } of starts) {
      const server = servers.find(({ sign }) => sign.test(text));
      if (!server) continue;
      const port = portInCommand(text) ?? (server.ignoresPort ? server.port : null);
      const start = { kind: "dev-server", command, port } as const;
      return { description, hasPages: true, rendersOnServer, start, usualPort: server.port };
    }
    const isSite = !manifest.isPublished && onlyForSites.some((name) => name in manifest.packages);
    return isSite && !("vite" in manifest.packages)
      ? { description, hasPages: true, rendersOnServer, start: null }
      : null;
  },
};
