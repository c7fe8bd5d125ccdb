import { z } from "zod";
import { detectParts } from "../../checkout/stacks/detect-parts";
import type { Part } from "../../domain/projects/app-spec";
import type { Ecosystem } from "../../gates/packages/types";
import { spend } from "./budgets";
import { putOff } from "./if-allowed";
import { readRequest } from "./packages/read-request";
import { defineTool, type Tool, type ToolContext } from "./tool";

export const addPackage: Tool = defineTool({
  name: "add_package",
  description:
    "Vets a package from npm or PyPI, installs it, and records it in the project's manifest. Give a name, name@version or name==version. A package that is new, little known or named like a popular one waits for the owner, so prefer what is installed, then what is well known.",
  input: z.object({
    name: z.string().min(1).max(300),
    dev: z.boolean().optional().describe("True when only tests or tools need it."),
    ecosystem: z.enum(["npm", "pypi"]).optional().describe("Only for a project that has both JavaScript and Python."),
    folder: z.string().optional().describe("The folder of the part that needs it, where the project has several."),
  }),
  async run({ name, dev = false, ecosystem, folder }, context) {
    const chosen = ecosystem ?? ecosystemFor(name, await partsAt(context, folder));
    if (!chosen) return "Error: this project has no package.json, requirements.txt or pyproject.toml. Write one first.";
    return addByName(context, { ecosystem: chosen, packages: [name], dev, folder });
  },
});

/** For the tool, and for a command that does nothing else. */
export async function addByName(
  context: ToolContext,
  { ecosystem, packages, dev, folder }: { ecosystem: Ecosystem; packages: string[]; dev: boolean; folder?: string },
): Promise<string> {
  const requests = packages.map((each) => readRequest(ecosystem, each));
  const wrong = packages.find((_, index) => !requests[index]);
  if (wrong !== undefined)
    return `Error: ${JSON.stringify(wrong)} is not a package's name. Give one name from the registry, with a version if you need one: no flag, path, alias or address.`;
  const language = ecosystem === "npm" ? "node" : "python";
  const places = [
    ...new Set(
      (await partsAt(context, folder)).filter((part) => part.language === language).map((part) => part.folder),
    ),
  ];
  if (places.length > 1)
    return `Error: this project has several parts. Call add_package with folder as one of: ${places.map((each) => each || ".").join(", ")}.`;
  const place = places[0] ?? (await context.checkout.files.resolve(folder ?? "."));
  if (place === null) return "Error: that folder is not in the project.";
  const held = context.isAhead ? putOff(context) : spend(context, "outside");
  if (held) return held;
  const { addPackages } = await import("./packages/add-packages");
  return addPackages(
    context,
    ecosystem,
    requests.filter((each) => each !== null),
    { dev, folder: place },
  );
}

/** As the files stand, since the builder may have just made a part. */
async function partsAt({ checkout }: ToolContext, folder: string | undefined): Promise<Part[]> {
  const parts = await detectParts(await checkout.files.asProject());
  const wanted = folder === undefined ? undefined : await checkout.files.resolve(folder);
  return parts.filter((part) => wanted === undefined || part.folder === wanted);
}

function ecosystemFor(name: string, parts: Part[]): Ecosystem | null {
  const [main] = parts
    .filter(({ language }) => language === "node" || language === "python")
    .toSorted((one, other) => Number(!one.commands.test) - Number(!other.commands.test));
  if (!main) return null;
  return main.language === "python" && !name.startsWith("@") ? "pypi" : "npm";
}
