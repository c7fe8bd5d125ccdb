import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";

/** Named lists, each in a JSON file. Reading and writing are synchronous, so two requests cannot overlap. */
export function openStore(folder) {
  const fileOf = (name) => path.join(folder, `${name}.json`);
  return {
    read: (name) => (existsSync(fileOf(name)) ? JSON.parse(readFileSync(fileOf(name), "utf8")) : []),
    write(name, list) {
      mkdirSync(folder, { recursive: true });
      // Written beside the file and then moved, so that a crash cannot leave half of it.
      writeFileSync(`${fileOf(name)}.new`, JSON.stringify(list, null, 2));
      renameSync(`${fileOf(name)}.new`, fileOf(name));
    },
  };
}
