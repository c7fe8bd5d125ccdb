import path from "node:path";
import { expect, test } from "vitest";
import { makeSandbox, writeFiles } from "../fixtures/make-sandbox";
import { runConfined } from "../run-confined";

test("an app that needs all of our scripts gets them through one --require, which Next.js can hand on", async () => {
  const plain = makeSandbox();
  writeFiles(plain.scratch, { "tools/prisma-adapter/index.js": "" });
  const services = [{ port: 54321, hosts: ["shop.supabase.test"], socket: path.join(plain.scratch, "socket") }];
  writeFiles(plain.scratch, { socket: "" });
  const loaded =
    "Object.keys(require.cache).filter((file) => /sandbox.scripts/.test(file)).map((file) => path.basename(file))";
  const asked = `JSON.stringify([process.env.NODE_OPTIONS.match(/--require/g).length, ${loaded}.sort()])`;

  const { output } = await runConfined({ ...plain, services, allowedHosts: ["shop.test"] }, ["node", "-p", asked]);
  expect(JSON.parse(output)).toEqual([
    1,
    ["preload.cjs", "prisma-engine.cjs", "proxy-fetch.cjs", "stand-in-hosts.cjs"],
  ]);
});
