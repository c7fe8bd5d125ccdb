import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { agents } from "../../lib/domain/builders/agent";
import { shellQuoted } from "../../lib/domain/escaping/shell-quoted";
import { inPackage } from "../../lib/store/paths";

const script = inPackage("e2e/support/scripted-agent.mjs");

export function scriptedAgentCommand(modelUrl: string, fault = ""): string {
  return [process.execPath, script, modelUrl, fault].map(shellQuoted).join(" ");
}

/** The scripted agent, as the files of Claude's package. */
export function scriptedClaude(modelUrl: string, fault = ""): Record<string, string> {
  const { package: name, version } = agents.claude;
  return {
    "package.json": JSON.stringify({ name, version, type: "module" }),
    "dist/index.js": `process.argv.push(...${JSON.stringify([modelUrl, fault])});\n${readFileSync(script, "utf8")}`,
  };
}

export function installScriptedClaude(home: string, modelUrl: string, fault = ""): void {
  const { package: name, version } = agents.claude;
  for (const [file, content] of Object.entries(scriptedClaude(modelUrl, fault))) {
    const target = path.join(home, "agents/claude", version, "node_modules", name, file);
    mkdirSync(path.dirname(target), { recursive: true });
    writeFileSync(target, content);
  }
}
