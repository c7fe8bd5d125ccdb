// Publishes to a folder. Arguments: the folder of the pages, and the folder that visitors are served from.
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

const [from = "", to = ""] = process.argv.slice(2).map((folder) => path.resolve(folder));
// Only files on this list are ever removed, so whatever else the folder holds is safe.
const list = path.join(to, ".wheelhouse-files");
const hidden = /^(\.(?!well-known$|htaccess$|nojekyll$).*|node_modules)$/;
const workingFiles = /^(tests?|checks|(PROGRESS|AGENTS|CLAUDE|README)\.md|package(-lock)?\.json)$/;

// A link is neither a file nor a folder here, so none leads out of the app.
/** @type {(folder: string) => string[]} */
const filesIn = (folder) =>
  readdirSync(path.join(from, folder), { withFileTypes: true })
    .filter(({ name }) => !hidden.test(name) && !(folder === "" && from === process.cwd() && workingFiles.test(name)))
    .flatMap((entry) => {
      const name = path.join(folder, entry.name);
      return entry.isDirectory() ? filesIn(name) : entry.isFile() ? name : [];
    });

const files = existsSync(from) ? filesIn("") : [];
if (files.length === 0) {
  console.error(`There is nothing to publish in ${process.argv[2]}.`);
  process.exit(1);
}
/** @type {string[]} */
const earlier = existsSync(list) ? JSON.parse(readFileSync(list, "utf8")) : [];
mkdirSync(to, { recursive: true });
writeFileSync(list, JSON.stringify([...new Set([...earlier, ...files])]));
for (const file of files) {
  mkdirSync(path.dirname(path.join(to, file)), { recursive: true });
  copyFileSync(path.join(from, file), path.join(to, file));
}
const kept = new Set(files);
for (const file of earlier.filter((each) => !kept.has(each) && path.join(to, each).startsWith(to + path.sep)))
  rmSync(path.join(to, file), { force: true });
writeFileSync(list, JSON.stringify(files));
console.log(`Copied ${files.length} files to ${to}.`);
