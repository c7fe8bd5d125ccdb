import { siteDescription } from "../node/describe";
import { portInCommand } from "../ports/named-port";
import type { NodePlace, Stack, StackMatch } from "../stack";

const developmentServer = /(^|[\s"'])vite( dev\b| serve\b|\s+-|\s*($|["'&]))/;
const page = /^((src|client|frontend|web|app|ui)\/)?index\.html$|^src\/(app\.html|routes\/__root\.tsx)$/;

export const vite: Stack<NodePlace> = {
  id: "vite",
  async recognise(place) {
    const { files, manifest, starts } = place;
    // Libraries are built with Vite too.
    if (!files.paths.some((file) => page.test(file))) return null;
    const isUsed = "vite" in manifest.packages && !manifest.isPublished;
    if (!isUsed && !starts.some(({ text }) => developmentServer.test(text))) return null;
    const rendersOnServer = "@sveltejs/kit" in manifest.packages && !("@sveltejs/adapter-static" in manifest.packages);
    return { ...(await servedByVite(place, 5173)), description: siteDescription(manifest), rendersOnServer };
  },
};

export async function servedByVite(place: NodePlace, usualPort: number): Promise<Omit<StackMatch, "description">> {
  const script = place.starts.find(({ text }) => developmentServer.test(text));
  const named = /\bserver\s*:\s*\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*?\bport\s*:([^,\n}]*)/;
  const setting = named.exec(await viteSettings(place))?.[1] ?? "";
  const written = Number(/\d{4,5}/.exec(setting)?.[0] ?? usualPort);
  const command = script?.command ?? "vite";
  const followsPort = /process\.env\.PORT\b/.test(await viteSettings(place));
  return {
    hasPages: true,
    start: {
      kind: "dev-server",
      command,
      port: portInCommand(script?.text) ?? (followsPort ? null : written),
    },
    usualPort: written,
    whenMoved: `${command}${command.startsWith("npm run") ? " --" : ""} --port "$PORT"`,
    isInvented: !script,
  };
}

export function viteSettings({ files }: NodePlace): Promise<string> {
  return files.read(files.paths.find((file) => /^vite\.config\.[cm]?[jt]s$/.test(file)) ?? "");
}
