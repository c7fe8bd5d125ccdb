import { inPackage } from "../../store/paths";

/** `env`, with one more of `scripts/` loaded into every Node process. */
export function withPreload(
  env: Record<string, string>,
  script: "clock" | "loopback-only" | "prisma-engine" | "proxy-fetch" | "stand-in-hosts",
): Record<string, string> {
  if (env.WHEELHOUSE_PRELOADS) return { ...env, WHEELHOUSE_PRELOADS: `${env.WHEELHOUSE_PRELOADS},${script}` };
  const option = `--require ${JSON.stringify(inPackage("lib/sandbox/scripts/preload.cjs"))}`;
  return { ...env, WHEELHOUSE_PRELOADS: script, NODE_OPTIONS: `${env.NODE_OPTIONS ?? ""} ${option}`.trim() };
}

/** `env`, with `scripts/python/sitecustomize.py` loaded into every Python process. */
export function withPythonPreload(env: Record<string, string>): Record<string, string> {
  const folders = [...(env.PYTHONPATH?.split(":") ?? []), inPackage("lib/sandbox/scripts/python")];
  return { ...env, PYTHONPATH: [...new Set(folders.filter(Boolean))].join(":") };
}
