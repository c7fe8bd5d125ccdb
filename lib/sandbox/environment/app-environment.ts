import { shellQuoted } from "../../domain/escaping/shell-quoted";
import type { Sandbox } from "../types";
import { withPreload, withPythonPreload } from "./with-preload";

/** `env`, with what carries the app's own settings into the sandbox, and what leads its code to the stand-ins. */
export function withAppEnvironment(
  { variables = {}, services = [] }: Sandbox,
  env: Record<string, string>,
): Record<string, string> {
  const exports = Object.entries(variables).map(([name, value]) => `export ${shellQuoted(`${name}=${value}`)}`);
  const withVariables = exports.length > 0 ? { ...env, WHEELHOUSE_VARIABLES: exports.join("\n") } : env;
  const standIns = services.flatMap(({ hosts, port }) => hosts.map((host) => [host, port] as const));
  if (standIns.length === 0) return withVariables;
  return {
    ...withPythonPreload(withPreload(withVariables, "stand-in-hosts")),
    WHEELHOUSE_STAND_INS: JSON.stringify(Object.fromEntries(standIns)),
    // An empty list is meant: see `hostEnvironment`.
    ...(env.NO_PROXY && { NO_PROXY: [env.NO_PROXY, ...standIns.map(([host]) => host)].join(",") }),
  };
}
