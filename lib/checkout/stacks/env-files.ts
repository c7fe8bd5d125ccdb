import { parseEnv } from "node:util";
import type { ProjectFiles } from "./project-files";

/** Those that apply while an app is developed. A later one wins. */
export const envFileNames = [".env", ".flaskenv", ".env.development", ".env.local", ".env.development.local"];

export function isEnvExample(file: string): boolean {
  return /(^|\/)(\.?env(\.\w+)?[._-](example|sample|template|dist)(\.txt)?|\.?(example|sample)\.env)$/i.test(file);
}

export async function readEnvFile({ read }: ProjectFiles, file: string): Promise<[name: string, value: string][]> {
  // Node's parser joins a line that is no assignment to the name on the next.
  const lines = (await read(file)).split(/\r?\n/).filter((line) => /^\s*(export\s+)?[A-Za-z_]\w*\s*=/.test(line));
  return lines.flatMap((line) => Object.entries(parseEnv(line.trim()) as Record<string, string>));
}
