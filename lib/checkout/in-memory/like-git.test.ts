import path from "node:path";
import { expect, test } from "vitest";
import { pretendShell } from "../../../e2e/support/pretend-shell";
import { createWorld } from "../../../e2e/support/world";
import { computerInMemory } from "../../engine/in-memory/computer-in-memory";
import { localParts } from "../../worker/local-parts";
import { plainSettings } from "../order-for";

const files = { "home.html": "<h1>Bakery</h1>\n<p>Rye</p>\n", "pages/about.html": "Us\n", "old.txt": "Old\n" };

/** What the engine does with a copy, and all that it hears back but the ids. */
async function exercise(computer, folder, root) {
  const repository = computer.openRepository({ id: "bakery", folder });
  const order = { project: plainSettings(folder), root, cache: root, confined: true, ownFiles: ["NOTES.md"] };
  const checkout = computer.openCheckout(order);
  const { files, history } = checkout;
  const { base } = await repository.startingPoint();
  const heard = [await checkout.reopen()];
  const commitOn = async (parent, edits) => {
    await checkout.reset(parent);
    for (const [file, content] of Object.entries(edits)) await files.write(file, content);
    await checkout.writeOwnFile("NOTES.md", "Ours");
    const edited = (await files.listEdited()).toSorted((one, other) => one.path.localeCompare(other.path));
    heard.push(edited, await files.listDeleted(), await files.list(), await files.list("pages"));
    return repository.commit(await checkout.snapshot(), parent, "Work");
  };

  await checkout.create({ kind: "linked", commit: base });
  heard.push(await computer.openCheckout(order).reopen());
  for (const given of ["./pages/../home.html", "../outside", ".git/config", "."])
    heard.push(await files.resolve(given));
  for (const file of ["home.html", "pages", "none"]) heard.push(await files.stat(file));

  const head = await commitOn(base, {
    "home.html": "<h1>Bakery</h1>\n<p>Spelt</p>\n",
    "new.txt": "A\nB",
    "old.txt": null,
  });
  heard.push(await history.changedFiles(base, head), await history.addedLines(base, head, "home.html"));
  heard.push(await history.listAt(await checkout.revertFiles(["new.txt"])), await history.readAt("HEAD", "old.txt"));
  heard.push(await history.filesHolding(head, "Spelt"));

  await checkout.reset(head);
  await checkout.run({ command: "echo broken > home.html; echo output > built.txt" });
  await checkout.restoreTracked(head);
  heard.push(String(await files.read("home.html")), await files.list());
  heard.push((await checkout.runCheck(["test", "-f", "old.txt"])).outcome);

  const elsewhere = await commitOn(base, { "pages/about.html": "Them\n" });
  const replayed = (await checkout.replay({ base, head }, elsewhere))[head];
  heard.push(await history.changedFiles(base, replayed));
  heard.push((await history.patchFingerprint(base, head)) === (await history.patchFingerprint(elsewhere, replayed)));
  heard.push(
    await checkout.replay({ base, head }, await commitOn(base, { "home.html": "<h1>Bakery</h1>\n<p>Oat</p>\n" })),
  );

  const work = { target: "main", base, head };
  heard.push(await repository.findLanding(work), (await repository.land(work)).value.kind);
  heard.push((await repository.land({ ...work, head: elsewhere })).value.kind, await repository.listAt("HEAD"));
  await checkout.remove();
  return [...heard, await checkout.reopen()];
}

test("a computer in memory answers as git and the sandbox do", async () => {
  const { folder, root } = await createWorld({ files });
  const copy = path.join(root, "copy");
  const real = await exercise(localParts.computer, folder, copy);

  expect(await exercise(computerInMemory(new Map(Object.entries(files)), pretendShell), folder, copy)).toEqual(real);
  expect(real).toContainEqual(["<p>Spelt</p>"]);
});
