import { serverDescription } from "../node/describe";
import { entryOf, readServer, type ServerCode, spellings } from "../node/read-server";
import { plainCommand } from "../node/start-scripts";
import { portInCommand } from "../ports/named-port";
import { shellWord } from "../project-files";
import type { NodePlace, Stack, StackMatch } from "../stack";

const usualSources = ["src/main", "src/server", "src/index", "src/app", "server/index", "server", "index", "app"];

/** Express and its like, and servers written by hand. */
export const nodeServer: Stack<NodePlace> = {
  id: "node-server",
  async recognise(place) {
    const { files, manifest, runner, starts } = place;
    const read = (entry?: string): Promise<ServerCode | null> => readServer(files, entry, Boolean(manifest.bin));
    // `start` goes first, as it seldom has a watcher, unless it is meant for the live site.
    const isPlainStart = ({ name, text }: (typeof starts)[number]): number =>
      Number(name === "start" && !/production/.test(text));
    for (const script of starts.toSorted((a, b) => isPlainStart(b) - isPlainStart(a))) {
      const server = await read(entryOf(place, script.text));
      if (server) return sighting(place, server, plainCommand(script), portInCommand(script.text));
    }

    const built = manifest.scripts.build && starts.find(({ text }) => /\bnode\b.*\b(dist|build|out)\//.test(text));
    const main = manifest.main && !manifest.isPublished && manifest.private ? [manifest.main] : [];
    // As in npm, a server.js needs no script. Any other file may be a library's.
    const isNamedServer = /(^|[/_-])(server|backend|api)$/i.test(place.folder);
    const unscripted = ["server.js", ...main, ...(isNamedServer ? usualSources : [])];
    for (const entry of (built ? usualSources : unscripted).flatMap(spellings).filter(files.has)) {
      const server = await read(entry);
      if (!server) continue;
      if (built) {
        const builds = /\b(build|tsc)\b.*&&/.test(built.text) ? "" : `${runner} run build && `;
        return sighting(place, server, builds + plainCommand(built), portInCommand(built.text));
      }
      const program = /\.ts$/.test(entry) ? ["tsx", "ts-node"].find((name) => name in manifest.packages) : "node";
      if (program) return { ...sighting(place, server, `${program} ${shellWord(entry)}`, null), isInvented: true };
    }
    return null;
  },
};

function sighting({ manifest }: NodePlace, server: ServerCode, command: string, port: number | null): StackMatch {
  return {
    description: serverDescription(manifest, server),
    hasPages: server.servesPages,
    start: { kind: "server", command, port: port ?? server.fixedPort },
    usualPort: server.usualPort,
  };
}
