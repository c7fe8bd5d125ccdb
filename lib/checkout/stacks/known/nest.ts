import { readServer } from "../node/read-server";
import { plainCommand } from "../node/start-scripts";
import type { NodePlace, Stack } from "../stack";

export const nest: Stack<NodePlace> = {
  id: "nest",
  async recognise({ files, manifest, starts }) {
    const server = "@nestjs/core" in manifest.packages && (await readServer(files, "src/main.ts"));
    const script = starts.find(({ text }) => /\bnest start\b/.test(text));
    if (!server || (!script && !("@nestjs/cli" in manifest.packages))) return null;
    return {
      description: "a NestJS server",
      hasPages: server.servesPages,
      start: { kind: "server", command: script ? plainCommand(script) : "nest start", port: server.fixedPort },
      usualPort: server.usualPort,
      isInvented: !script,
    };
  },
};
