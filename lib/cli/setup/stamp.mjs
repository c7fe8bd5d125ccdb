import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { root } from "./root.mjs";

const neverBuilt = /^(\..*|fixtures|.*\.test\.tsx?)$/;

/**
 * Makes `build` a step that is done while its outputs exist and its inputs read as they did when it began.
 * Paths are absolute, or relative to the package.
 * @param {object} recipe
 * @param {string} recipe.stamp The file that remembers the inputs.
 * @param {() => Promise<string[]>} recipe.findInputs Files and folders. Asked only before a build, so it may be slow.
 * @param {string[]} recipe.outputs
 * @param {() => Promise<void>} recipe.build
 * @returns {Pick<import("./ensure.mjs").Step, "isDone" | "run">}
 */
export function stamped({ stamp, findInputs, outputs, build }) {
  const stampFile = path.resolve(root, stamp);
  return {
    isDone: () => {
      if (![stamp, ...outputs].every((file) => existsSync(path.resolve(root, file)))) return false;
      const [before, ...inputs] = readFileSync(stampFile, "utf8").split("\n");
      return before === fingerprint(inputs);
    },
    run: async () => {
      const inputs = await findInputs();
      const before = fingerprint(inputs);
      rmSync(stampFile, { force: true });
      await build();
      writeWhole(stampFile, [before, ...inputs].join("\n"));
    },
  };
}

/**
 * Another process that reads the file sees the old or the new, never a part.
 * @param {string} file
 * @param {string | Uint8Array} contents
 */
export function writeWhole(file, contents) {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(`${file}.partial`, contents);
  renameSync(`${file}.partial`, file);
}

/**
 * The source files in `place`, which is a file or a folder.
 * @param {string} place
 * @returns {string[]}
 */
export function listFiles(place) {
  const full = path.resolve(root, place);
  const found = statSync(full, { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found ? [full] : [];
  return readdirSync(full)
    .filter((name) => !neverBuilt.test(name))
    .sort()
    .flatMap((name) => listFiles(path.join(full, name)));
}

/**
 * Full paths count too: Next.js writes them into its build, so a folder that has moved is built again.
 * @param {string[]} inputs
 */
function fingerprint(inputs) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(listFiles)) hash.update(`\0${file}\0`).update(readFileSync(file));
  return hash.digest("hex");
}
