import { readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { z } from "zod";
import { toolsIn } from "../../../e2e/support/tool-context";
import { limits } from "../../domain/goals/limits";
import { createToolbox } from "./toolbox";

test("an edit keeps the file's line ends and mode, and its replacement is taken literally", async () => {
  const { world, toolbox } = await toolsIn({ "other.txt": "" });
  const file = path.join(world.folder, "run.sh");
  writeFileSync(file, "one\r\ntwo\r\nthree\r\n", { mode: 0o755 });
  expect(await toolbox.call("edit_file", { path: "./run.sh", find: "one\ntwo", replace: "$&\n2" })).toBe(
    "Saved run.sh.",
  );
  expect(readFileSync(file, "utf8")).toBe("$&\r\n2\r\nthree\r\n");
  expect(statSync(file).mode & 0o100).toBe(0o100);
});

test("a mistake changes nothing, and gets a correction", async () => {
  const { world, toolbox } = await toolsIn({ "src/a.js": "x x\n" });
  writeFileSync(
    path.join(world.folder, "old.txt"),
    Buffer.concat([Buffer.from("thé "), Buffer.from("café", "latin1")]),
  );
  const cases = [
    ["edit_file", { path: "src/a.js", find: "x", replace: "" }, "2 times"],
    ["edit_file", { path: "src/a.js", find: "y", replace: "" }, "not in src/a.js"],
    ["edit_file", { path: "old.txt", find: "caf", replace: "" }, "not text in one encoding"],
    ["write_file", { path: "src", content: "" }, "is a folder"],
    ["write_file", { path: "src/a.js/b.js", content: "" }, "cannot be a file"],
    ["write_file", { file: "b.js" }, "wrong arguments"],
    ["delete_file", { path: "." }, "is a folder"],
    ["delete_file", { path: ".GIT/config" }, "Refused"],
    ["teleport", {}, "there is no tool"],
  ];
  for (const [name, input, answer] of cases) expect(await toolbox.call(name, input)).toContain(answer);
  expect(world.git("status", "--porcelain")).toBe("?? old.txt");
});

test("search and listing do not follow a link out of the project, nor go into installed packages", async () => {
  const { world, toolbox } = await toolsIn({ "src/a.js": "one\nThe Needle\n" });
  world.put({ "node_modules/x/index.js": "needle" });
  writeFileSync(path.join(world.root, "outside.txt"), "needle");
  symlinkSync(path.join(world.root, "outside.txt"), path.join(world.folder, "link.txt"));
  expect(await toolbox.call("search", { text: "needle" })).toBe(
    "src/a.js:2: The Needle\nNot searched:\nlink.txt is a link.",
  );
  expect(await toolbox.call("list_files", {})).toBe("link.txt\nsrc/a.js");
  expect(await toolbox.call("read_file", { path: "link.txt" })).toMatch(/^Refused/);
});

test("a long file can be read whole, in parts, and nothing runs after finish", async () => {
  const text = Array.from({ length: 6000 }, (_, index) => `line ${index + 1}`).join("\n");
  const { toolbox } = await toolsIn({ "long.txt": text });
  const [, first, next] = /^(.*)\n\[The file goes on.* (\d+)\.\]$/s.exec(
    await toolbox.call("read_file", { path: "long.txt" }),
  );
  expect(`${first}\n${await toolbox.call("read_file", { path: "long.txt", from_line: Number(next) })}`).toBe(text);

  await toolbox.call("finish", { summary: "Done." });
  expect(await toolbox.call("delete_file", { path: "long.txt" })).toBe("Error: your turn is over.");
});

test("a very long line can be searched, and read on from any place in it", async () => {
  const line = `${"🍰 cake ".repeat(9000)}needle${" tea".repeat(100)}Needle`;
  const { toolbox } = await toolsIn({ "a.html": `top\n${line}` });
  const read = (from_column) => toolbox.call("read_file", { path: "a.html", from_line: 2, from_column });
  const [, first, next] = /^(.*)\n\[The line goes on.* (\d+)\.\]$/s.exec(await read(1));
  expect(first + (await read(Number(next)))).toBe(line);

  const found = [...(await toolbox.call("search", { text: "needle" })).matchAll(/^a\.html:2:(\d+): (.*needle.*)$/gim)];
  expect(found).toHaveLength(2);
  for (const [, column, words] of found) expect((await read(Number(column))).startsWith(words)).toBe(true);
});

test("an embedded picture is read as a mark, and survives an edit or a rewrite that copies the mark", async () => {
  const picture = `<img src="data:image/png;base64,${"iVBORw0K".repeat(500)}">`;
  const { world, toolbox } = await toolsIn({ "a.html": `${picture}\n` });
  const [folded] = (await toolbox.call("read_file", { path: "a.html" })).split("\n");
  expect(folded).toMatch(/^<img src="data:image\/png;base64,\[4000 characters of data #\w{8}\]">$/);

  await toolbox.call("edit_file", { path: "a.html", find: folded, replace: `<a>${folded}</a>` });
  expect(world.read("a.html")).toBe(`<a>${picture}</a>\n`);
  await toolbox.call("write_file", { path: "a.html", content: `<p>${folded}` });
  expect(world.read("a.html")).toBe(`<p>${picture}`);
  expect(await toolbox.call("write_file", { path: "b.html", content: folded })).toContain("stands for nothing");
  expect(await toolbox.call("search", { text: "w0KiVB" })).toContain("a.html: only inside the data");
});

test("search reads text however it was saved, and names what it could not read", async () => {
  const { toolbox } = await toolsIn({
    "big.txt": "needle".padEnd(limits.fileBytes + 1),
    "key.ts": 'export const key = (parts) => parts.join("\0");',
    "log.txt": Buffer.from("\uFEFFBuild finished\r\n", "utf16le"),
  });
  const search = (text) => toolbox.call("search", { text });
  expect(await search("needle")).toBe(
    "No match in the files that were searched.\nNot searched:\nbig.txt is larger than 10 MB.",
  );
  expect(await search("finished")).toMatch(/^log.txt:1: Build finished\n/);
  expect(await toolbox.call("edit_file", { path: "key.ts", find: "key", replace: "id" })).toBe("Saved key.ts.");
  expect(await toolbox.call("edit_file", { path: "log.txt", find: "B", replace: "b" })).toBe("Saved log.txt.");
});

test("nulls, and numbers or lists given as strings, are taken as meant", async () => {
  const input = z.object({
    title: z.string(),
    tasks: z.array(z.object({ number: z.number(), files: z.array(z.string()).default([]) })),
  });
  const toolbox = createToolbox({ checkout: {}, turn: {} }, [], { input });
  await toolbox.call("finish", { title: "12", tasks: '[{ "number": "1", "files": null }]' });
  expect(toolbox.answer()).toEqual({ title: "12", tasks: [{ number: 1, files: [] }] });
});

test("a turn ends when the same mistake comes a third time", async () => {
  const toolbox = createToolbox({ checkout: {}, turn: { waiting: false } }, [], {
    input: z.object({ summary: z.string() }),
  });
  const finished = [];
  for (const summary of [1, 1, 2, 1])
    finished.push((await toolbox.call("finish", { summary })) && toolbox.isFinished());
  expect(finished).toEqual([false, false, false, true]);
});

test("a file that opens like one of our errors, or is named like one, is no mistake of the builder's", async () => {
  const logs = Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`${index}.txt`, `Error: no ${index}`]));
  const { toolbox } = await toolsIn({ ...logs, "Refused: claims/a.txt": "needle" });
  for (const [path, text] of Object.entries(logs)) expect(await toolbox.call("read_file", { path })).toBe(text);

  for (const [name, input] of [
    ["search", { text: "needle" }],
    ["list_files", { path: "Refused: claims" }],
  ]) {
    expect(await toolbox.call(name, input)).toMatch(/^Refused: claims/);
    expect(await toolbox.call(name, input)).toContain("already made this same call");
  }
  expect(toolbox.isFinished()).toBe(false);
});
