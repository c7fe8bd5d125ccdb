/**
 * The same range as `engines` in package.json. Written so that a very old Node can still parse it.
 * @param {string} version As in `process.versions.node`.
 * @returns {import("../../domain/problem").Problem | null}
 */
export function findNodeProblem(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  if (major >= 24 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return null;
  return {
    cause: `Wheelhouse cannot run on Node.js ${version}.`,
    next: "Install Node.js 24 or newer from https://nodejs.org and try again.",
  };
}
