// Loaded before knip. The copy may be the builder's own, so no file in it is edited: knip gets the other text as it reads.
const fs = require("node:fs");
const { syncBuiltinESMExports } = require("node:module");

/** @type {Map<unknown, string>} */
const texts = new Map(Object.entries(JSON.parse(fs.readFileSync(process.env.WHEELHOUSE_DISGUISES ?? "", "utf8"))));

/** @type {(read: Function, wrap: (content: unknown) => unknown) => (file: unknown, encoding: unknown) => unknown} */
const disguising = (read, wrap) => (file, encoding) => {
  const text = texts.get(file);
  return text === undefined ? read(file, encoding) : wrap(encoding ? text : Buffer.from(text));
};

Object.assign(fs, { readFileSync: disguising(fs.readFileSync, (content) => content) });
Object.assign(fs.promises, { readFile: disguising(fs.promises.readFile, (content) => Promise.resolve(content)) });
syncBuiltinESMExports();
