import { portInCommand } from "../ports/named-port";
import type { NodePlace, Stack } from "../stack";

const developmentServer = /(^|[\s"'])next( dev\b|\s+-|\s*$)/;
const page = /^(src\/)?(app\/(.*\/)?page|pages\/(?!api\/).*)\.([jt]sx?|mdx)$/;
const route = /^(src\/)?(app\/.*route|pages\/api\/.*)\.[jt]s$/;

/** Its development server needs no build, and so no network for the fonts that a build fetches. */
export const next: Stack<NodePlace> = {
  id: "next",
  traits: { asksForUpdates: true, checksPictureHosts: true },
  async recognise({ files, manifest, starts }) {
    const script = starts.find(({ text }) => developmentServer.test(text));
    const hasPages = files.paths.some((file) => page.test(file));
    if (!script && !(hasPages && "next" in manifest.packages)) return null;
    const settings = await files.read(files.paths.find((file) => /^next\.config\.\w+$/.test(file)) ?? "");
    const isExported =
      /^[^/\n]*\boutput\s*:[^\n]*["']export["']/m.test(settings) ||
      /\bnext export\b/.test(manifest.scripts.build ?? "");
    return {
      description: "a Next.js app",
      rendersOnServer: !isExported,
      hasPages: hasPages || !files.paths.some((file) => route.test(file)),
      start: { kind: "dev-server", command: script?.command ?? "next dev", port: portInCommand(script?.text) },
      usualPort: 3000,
      isInvented: !script,
    };
  },
};
