import { readFile } from "node:fs/promises";
import { z } from "zod";
import { runTrusted } from "../run-trusted";

const address = /^((@.+:)?registry|(https-)?proxy)$/;

/** The user's npm settings, asked for from the top of the disk, where no project's settings apply. */
export async function askNpm(): Promise<Record<string, unknown>> {
  const { stdout } = await runTrusted("npm", ["config", "list", "--json"], { cwd: "/", timeoutMs: 30_000 });
  let listed: Record<string, unknown>;
  try {
    listed = z.record(z.string(), z.unknown()).parse(JSON.parse(stdout));
  } catch {
    return {};
  }
  // npm withholds an address that has a password in it, so those are read from where npm reads them.
  const files = await Promise.all([listed.globalconfig, listed.userconfig].map(readNpmrc));
  const variables = Object.entries(process.env)
    .filter(([name]) => /^npm_config_/i.test(name))
    .map(([name, value = ""]): Setting => [name.slice("npm_config_".length).toLowerCase().replaceAll("_", "-"), value]);
  const withheld = [...files.flat(), ...variables].filter(([name]) => address.test(name) && !(name in listed));
  return { ...listed, ...Object.fromEntries(withheld) };
}

type Setting = [name: string, value: string];

async function readNpmrc(file: unknown): Promise<Setting[]> {
  const text = await readFile(String(file), "utf8").catch(() => "");
  return [...text.matchAll(/^\s*([^\s=#;]+)\s*=\s*"?([^\s"]+)/gm)].map(([, name = "", value = ""]) => [
    name,
    value.replace(/\$\{(\w+)\}/g, (_, variable: string) => process.env[variable] ?? ""),
  ]);
}
