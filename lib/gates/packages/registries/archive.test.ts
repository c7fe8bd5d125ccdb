import { gzipSync } from "node:zlib";
import { Header, Pax } from "tar";
import { expect, test } from "vitest";
import { topFileIn } from "./archive";

function entry(path, text) {
  const block = Buffer.alloc(1024);
  new Header({ path, type: "File", size: text.length }).encode(block);
  block.write(text, 512);
  return block;
}

const pack = (...blocks) => gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]));

test("reads every copy in the top folder, under the name that unpacking would give it", async () => {
  const archive = pack(
    entry("shop-1/setup.py", "first\n"),
    entry("shop-1/docs/setup.py", "deeper\n"),
    new Pax({ path: "shop-1/setup.py" }).encode(),
    entry("shop-1/notes.txt", "renamed\n"),
  );
  expect(await topFileIn(archive, "setup.py")).toBe("first\nrenamed\n");
  expect(await topFileIn(archive, "setup.cfg")).toBe("");
});

test("a damaged archive is an error", async () => {
  await expect(topFileIn(pack(Buffer.alloc(512, "x")), "setup.py")).rejects.toThrow();
});
