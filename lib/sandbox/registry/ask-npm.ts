import { readFile } from "node:fs/promises";
import { z } from "zod";
import { jsonOf } from "../../domain/json-of";
import { runTrusted } from "../run-trusted";
import type { Answered } from "./remember-answer";

const address = /^((@.+:)?registry|(https-)?proxy)$/;

/** The user's npm settings, asked for from the top of the disk, where no project's settings apply. */
export async function askNpm(): Promise<Answered<Record<string, unknown>>> {
  const { stdout } = await runTrusted("npm", ["config", "list", "--json"], { cwd: "/", timeoutMs: 30_000 });
  const listed = z.record(z.string(), z.unknown()).safeParse(jsonOf(stdout)).data;
  if (!listed) return { answer: {}, files: [] };
  // npm withholds an address that has a password in it, so those are read from where npm reads them.
  const files = [listed.globalconfig, listed.userconfig].filter((file) => typeof file === "string");
  const saved = await Promise.all(files.map(readNpmrc));
  const variables = Object.entries(process.env)
    .filter(([name]) => /^npm_config_/i.test(name))
    .map(([name, value = ""]): Setting => [name.slice("npm_config_".length).toLowerCase().replaceAll("_", "-"), value]);
  const withheld = [...saved.flat(), ...variables].filter(([name]) => address.test(name) && !(name in listed));
  return { answer: { ...listed, ...Object.fromEntries(withheld) }, files };
}

type Setting = [name: string, value: string];

async function readNpmrc(file: string): Promise<Setting[]> {
  const text = await readFile(file, "utf8").catch(() => "");
  return [...text.matchAll(/^\s*([^\s=#;]+)\s*=\s*"?([^\s"]+)/gm)].map(([, name = "", value = ""]) => [
    name,
    value.replace(/\$\{(\w+)\}/g, (_, variable: string) => process.env[variable] ?? ""),
  ]);
}
