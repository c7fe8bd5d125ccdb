/**
 * Written so that a very old Node can still parse it.
 * @param {string} platform As in `process.platform`.
 * @returns {import("../../domain/problem").Problem | null}
 */
export function findSystemProblem(platform) {
  if (platform !== "win32") return null;
  return {
    cause: "On Windows, Wheelhouse runs in WSL, the Linux that comes with Windows.",
    next: "Run `wsl --install` in PowerShell, and restart. Then open Ubuntu, install Node.js there, and start Wheelhouse there.",
  };
}
