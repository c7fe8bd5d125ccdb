import { realpathSync } from "node:fs";
import path from "node:path";
import { runTrusted } from "../run-trusted";
import { findPrograms } from "./find-programs";

/** The owner's Python: the program as they call it, and the installation behind any shim or virtual environment. */
export type Python = { program: string; prefix: string };

const found = new Map<string, Promise<Python | null>>();

export function findPython(): Promise<Python | null> {
  const searchPath = process.env.PATH ?? "";
  const python = found.get(searchPath) ?? firstThatWorks(searchPath);
  found.set(searchPath, python);
  return python;
}

/** A broken shim early on the path must not hide a working Python behind it. */
async function firstThatWorks(searchPath: string): Promise<Python | null> {
  for (const program of findPrograms("python3", searchPath)) {
    const ask = ["-I", "-c", "import sys; print(sys.base_prefix)"];
    const { exitCode, stdout } = await runTrusted(program, ask, { cwd: "/", timeoutMs: 5000 });
    const prefix = exitCode === 0 && path.isAbsolute(stdout) ? realPathOf(stdout.trim()) : null;
    if (prefix) return { program, prefix };
  }
  found.delete(searchPath);
  return null;
}

function realPathOf(file: string): string | null {
  try {
    return realpathSync(file);
  } catch {
    return null;
  }
}
