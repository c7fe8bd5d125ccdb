import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "@babel/parser";
import { expect, test, vi } from "vitest";
import { temporaryFolder } from "@/e2e/support/temporary-folder";
import { keyHeader, ownerKey } from "@/lib/owner/sign-in/credentials";
import { inPackage } from "@/lib/store/paths";
import { requireOwner } from "./authenticate";

const sent = vi.hoisted(() => new Headers());
vi.mock("next/headers", () => ({ headers: async () => sent }));

test("requireOwner lets in the owner's key and no other", async () => {
  vi.stubEnv("WHEELHOUSE_HOME", temporaryFolder());
  await expect(requireOwner()).rejects.toThrow("owner");
  sent.set(keyHeader, `${ownerKey()}0`);
  await expect(requireOwner()).rejects.toThrow("owner");
  sent.set(keyHeader, ownerKey());
  await expect(requireOwner()).resolves.toBeUndefined();
});

test("every action, route and page begins with await requireOwner()", () => {
  const files = ["app", "components"].flatMap((folder) =>
    readdirSync(inPackage(folder), { recursive: true })
      .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
      .map((file) => path.join(folder, file)),
  );
  expect(files).toContain("app/live/route.ts");
  const found = files.flatMap((file) =>
    findUnguarded(file, readFileSync(inPackage(file), "utf8")).map((line) => `${file}:${line}`),
  );
  expect(found).toEqual([]);
});

test.each([
  ["actions.ts", "export async function act() { work(); }"],
  ["actions.ts", "export async function act() { work(); await requireOwner(); }"],
  ["actions.ts", "export async function act() { requireOwner(); }"],
  ["actions.ts", "export const act = async () => work();"],
  ["actions.ts", "export const act = wrap(work);"],
  ["actions.ts", 'export { act } from "./elsewhere";'],
  ["route.ts", "export async function POST() { work(); }"],
  ["page.tsx", "export default async function Page() { return <p />; }"],
  ["page.tsx", "export async function generateMetadata() { return work(); }"],
  ["other.ts", '"use server"; export async function act() { work(); }'],
  ["form.tsx", 'function Form() { async function act() { "use server"; work(); } }'],
])("the check catches, in %s: %s", (file, source) => {
  expect(findUnguarded(`app/${file}`, source)).toEqual([1]);
});

/** The lines of whatever a request can call and that is not seen to authenticate first. */
function findUnguarded(file, source) {
  const { program } = parse(source, { sourceType: "module", plugins: ["typescript", "jsx"] });
  const isDoor = /^app\/(.*\/)?(actions|route|page)\.tsx?$/.test(file) || saysUseServer(program);
  const exported = (isDoor ? program.body : [])
    .filter((node) => node.type.startsWith("Export") && node.exportKind !== "type")
    .flatMap((node) => node.declaration?.declarations?.map(({ init }) => init) ?? node.declaration ?? node)
    .filter((node) => !/Literal$|^ObjectExpression$/.test(node.type));
  const inline = descendants(program).filter((node) => node.type.includes("Function") && saysUseServer(node.body));

  const opening = (node) => node.body?.body?.[0];
  return [...exported, ...inline]
    .filter(
      (node) => !opening(node) || source.slice(opening(node).start, opening(node).end) !== "await requireOwner();",
    )
    .map((node) => node.loc.start.line);
}

function saysUseServer(block) {
  return block?.directives?.some(({ value }) => value.value === "use server");
}

function descendants(node) {
  return Object.values(node)
    .flat()
    .filter((child) => typeof child?.type === "string")
    .flatMap((child) => [child, ...descendants(child)]);
}
