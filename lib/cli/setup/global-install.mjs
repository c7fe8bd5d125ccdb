/**
 * A global install from git links to npm's temporary clone, and then deletes the clone (npm/cli#3692).
 * @param {Record<string, string | undefined>} env
 * @param {string} folder Where this copy of Wheelhouse is.
 * @returns {import("../../domain/problem").Problem | null}
 */
export function findInstallProblem(env, folder) {
  const isNpmsClone = /_cacache[\\/]tmp[\\/]git-clone/.test(folder);
  if (!isNpmsClone || env.npm_config_global !== "true" || env.npm_config_install_links === "true") return null;
  return {
    cause: "A fault in npm breaks a global install from a git address.",
    next: "Add --install-links, and install again.",
  };
}
