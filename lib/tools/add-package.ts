import { z } from "zod";
import { detectStack } from "../checkout/stacks/detect-stack";
import type { Ecosystem } from "../evidence/packages/types";
import { spend } from "./budgets";
import { readRequest } from "./packages/read-request";
import { putOff } from "./through-door";
import { type Bench, defineTool, type Tool } from "./tool";

export const addPackage: Tool = defineTool({
  name: "add_package",
  description:
    "Vets a package from npm or PyPI, installs it, and records it in the project's manifest. Give a name, name@version or name==version. A package that is new, little known or named like a popular one waits for the owner, so prefer what is installed, then what is well known.",
  input: z.object({
    name: z.string().min(1).max(300),
    dev: z.boolean().optional().describe("True when only tests or tools need it."),
    ecosystem: z.enum(["npm", "pypi"]).optional().describe("Only for a project that has both JavaScript and Python."),
  }),
  async run({ name, dev = false, ecosystem }, bench) {
    const chosen = ecosystem ?? (await ecosystemFor(name, bench));
    if (!chosen) return "Error: this project has no package.json, requirements.txt or pyproject.toml. Write one first.";
    return addByName(bench, { ecosystem: chosen, packages: [name], dev });
  },
});

/** For the tool, and for a command that does nothing else. */
export async function addByName(
  bench: Bench,
  { ecosystem, packages, dev }: { ecosystem: Ecosystem; packages: string[]; dev: boolean },
): Promise<string> {
  const requests = packages.map((each) => readRequest(ecosystem, each));
  const wrong = packages.find((_, index) => !requests[index]);
  if (wrong !== undefined)
    return `Error: ${JSON.stringify(wrong)} is not a package's name. Give one name from the registry, with a version if you need one: no flag, path, alias or address.`;
  const held = bench.isAhead ? putOff(bench) : spend(bench, "outside");
  if (held) return held;
  const { addPackages } = await import("./packages/add-packages");
  return addPackages(
    bench,
    ecosystem,
    requests.filter((each) => each !== null),
    dev,
  );
}

async function ecosystemFor(name: string, { checkout }: Bench): Promise<Ecosystem | null> {
  const { kind } = await detectStack(checkout.folder);
  if (kind === "python") return name.startsWith("@") ? "npm" : "pypi";
  return kind === "node" ? "npm" : null;
}
