import { expect, test } from "vitest";
import { readLockfile } from "./lockfiles";

const read = (text) => readLockfile({ path: "web/bun.lock", id: text, text });

test("Bun's lockfile gives each package's name, version and source", async () => {
  const lock = `{ "lockfileVersion": 1, "packages": {
    "@a/b": ["@a/b@1.0.0", "", {}, "sha512-a"],
    "@a/b/ms": ["ms@2.1.3", "https://mirror.test/cache/other/-/other-2.1.3.tgz", {}, "sha512-a"],
    "time": ["ms@2.0.0", "", {}, "sha512-a"],
    "fork": ["fork@github:a/fork#abc", {}, "a-fork-abc"],
    "ui": ["ui@workspace:packages/ui"],
    "near": ["near@file:../near", {}],
  }, }`;
  expect(await read(lock)).toMatchObject([
    { file: "web/bun.lock", name: "@a/b", version: "1.0.0", downloads: [], alias: undefined },
    { name: "ms", alias: undefined, fetches: "other (other-2.1.3.tgz)" },
    { name: "ms", alias: "time" },
    { name: "fork", address: "github:a/fork#abc" },
  ]);
  await expect(read("{ oops")).rejects.toThrow();
});
