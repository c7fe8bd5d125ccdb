import { parse, stringify } from "smol-toml";
import { z } from "zod";
import type { Code } from "../../../analysis/code/code";
import { fail, ok, type Result } from "../../../domain/problem";
import { quoted } from "../../../wording/count";

/** `settings` is the text of a pyproject.toml. `custom` counts the contracts that were taken out of it. */
export type ImportContracts = { packages: string[]; settings: string; custom: number };

const names = z.union([z.string().transform((name) => [name]), z.array(z.string())]).default([]);
const optionsSchema = z.looseObject({
  root_package: names,
  root_packages: names,
  contract_types: names,
  contracts: z.array(z.looseObject({ type: z.string() })).default([]),
});

/** In the order that import-linter tries them. */
const settingsFiles = ["setup.cfg", ".importlinter", "pyproject.toml", "importlinter.toml"];

/** Null when the project has none. */
export async function readImportContracts(code: Code): Promise<Result<ImportContracts | null>> {
  for (const { path, text } of (await code.open(settingsFiles)).files) {
    if (!/root_packages?["']?\s*[=:]/.test(text)) continue;
    try {
      const options = path.endsWith(".toml") ? fromToml(path, text) : fromIni(text);
      if (options) return ok(contractsOf(optionsSchema.parse(options)));
    } catch {
      return fail(
        `We could not read the rules for the parts of your app in ${quoted(path)}.`,
        "Mend that file, and save it.",
      );
    }
  }
  return ok(null);
}

/** A contract of a custom type is the project's own code, which the change could rewrite. */
function contractsOf(options: z.infer<typeof optionsSchema>): ImportContracts {
  const { root_package, root_packages, contract_types, contracts: all, ...others } = options;
  const customTypes = contract_types.map((each) => each.split(":")[0]?.trim());
  const contracts = all
    .filter(({ type }) => !customTypes.includes(type))
    // Otherwise it is an error to remove an import that a contract makes an exception for.
    .map((contract) => ({ ...contract, unmatched_ignore_imports_alerting: "none" }));
  const packages = [...root_package, ...root_packages];
  const settings = stringify({ tool: { importlinter: { ...others, root_packages: packages, contracts } } });
  return { packages, settings, custom: all.length - contracts.length };
}

function fromToml(path: string, text: string): unknown {
  const table = parse(text);
  const { tool } = z.object({ tool: z.object({ importlinter: z.unknown().optional() }).optional() }).parse(table);
  return tool?.importlinter ?? (path === "pyproject.toml" ? null : table);
}

function fromIni(text: string): unknown {
  const sections = text
    .replace(/^[ \t]*[#;].*\n?/gm, "")
    .split(/^\[/m)
    .map((section) => ({ name: section.slice(0, section.indexOf("]")), options: optionsIn(section) }));
  const main = sections.find(({ name }) => name === "importlinter");
  const contracts = sections.filter(({ name }) => name.startsWith("importlinter:")).map(({ options }) => options);
  return main && { ...main.options, contracts };
}

/** A value that runs on over indented lines is a list. */
function optionsIn(section: string): Record<string, string | string[]> {
  const entries = section
    .split(/\n(?=\S)/)
    .slice(1)
    .flatMap((entry) => {
      const [, name, value = ""] = /^(\w+)[ \t]*[=:](.*)$/s.exec(entry.trim()) ?? [];
      const items = value.split("\n").flatMap((item) => item.trim() || []);
      return name ? [[name.toLowerCase(), value.includes("\n") ? items : value.trim()]] : [];
    });
  return Object.fromEntries(entries);
}
