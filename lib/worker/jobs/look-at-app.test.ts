import { existsSync, mkdirSync, readdirSync, renameSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { club } from "../../../e2e/journeys/support/whole-apps";
import { createWorld, must } from "../../../e2e/support/world";
import { noCommands } from "../../domain/projects/commands";
import { askForLook, withFreshLook } from "../../owner/projects/ask-for-look";
import { setUsesLiveServices } from "../../owner/projects/change-app-settings";
import { renameProject, setCommands } from "../../owner/projects/change-project-settings";
import { giveSettings, shareSettingsFile } from "../../owner/projects/give-settings";
import { viewFound } from "../../owner/projects/views/found";
import { db } from "../../store/database/database";
import { claimJob } from "../../store/jobs";
import { getProject } from "../../store/projects/projects";
import { work } from "../work";

async function createClub() {
  const world = await createWorld({ files: club });
  const id = await world.project();
  const startWorker = () => {
    const shutdown = new AbortController();
    const working = work(shutdown.signal, () => {});
    onTestFinished(() => {
      shutdown.abort();
      return working;
    });
  };
  const looks = path.join(world.home, "looks");
  const settled = () =>
    vi.waitFor(
      async () => {
        const open = { state: { not: "finished" }, request: { path: "$.kind", equals: "look-at-app" } };
        expect(await db().job.count({ where: open })).toBe(0);
        expect(existsSync(looks) ? readdirSync(looks) : []).toEqual([]);
        return viewFound(await getProject(id));
      },
      { timeout: 90_000 },
    );
  return { world, id, looks, startWorker, settled };
}

test("a look outlives a crash, gives way to a newer one, keeps one picture, and ends in a cause", async () => {
  const { world, id, looks, startWorker, settled } = await createClub();
  must(await askForLook(id));
  await claimJob();
  mkdirSync(path.join(looks, "left-by-a-crash"), { recursive: true });
  startWorker();
  expect(await settled()).toMatchObject({ look: { phase: null }, missing: { names: ["CLUB_NAME"], files: [] } });

  const give = async (name) => must(await withFreshLook(id, () => giveSettings(id, [["CLUB_NAME", name]])));
  must(await setCommands(id, { install: "", test: "true", typecheck: "", lint: "", build: "" }));
  await give("Chess");
  await vi.waitFor(async () => expect((await getProject(id)).look.phase).toBe("start"), { timeout: 30_000 });
  await give("Go");
  const first = await settled();
  expect(first).toMatchObject({ look: { phase: null, firstPage: { state: "shows" } }, missing: null, isOld: false });
  // What is stored holds none of the owner's corrections.
  expect((await getProject(id)).spec).toMatchObject({
    parts: [{ commands: noCommands }],
    settings: [{ name: "CLUB_NAME", source: "owner", value: null }],
  });

  await give("Bridge");
  const { picture } = (await settled()).look;
  expect(picture).not.toBe(first.look.picture);
  expect(await db().picture.findMany({ select: { id: true } })).toEqual([{ id: picture }]);

  renameSync(world.folder, `${world.folder}-moved`);
  must(await askForLook(id));
  expect((await settled()).look).toMatchObject({ phase: null, problem: { cause: expect.stringContaining("folder") } });
  expect(await db().picture.count()).toBe(0);
});

test("only a setting that changes how the app runs asks for a look", async () => {
  const { id } = await createClub();
  must(await withFreshLook(id, () => renameProject(id, "Another name")));
  expect((await getProject(id)).look).toBeNull();
  must(await withFreshLook(id, () => setUsesLiveServices(id, true)));
  expect(await getProject(id)).toMatchObject({ look: { phase: "copy" }, appSettings: { usesLiveServices: true } });
});

test("a value is taken as people paste it, with the checks of any test setting", async () => {
  const { id } = await createClub();
  must(await giveSettings(id, [["KEPT", "a=b # c"]]));
  for (const typed of [" Go club ", '"Go club"', "“Go club”", "NAME=Go club", "export NAME='Go club'"]) {
    must(await giveSettings(id, [["NAME", typed]]));
    expect((await getProject(id)).appSettings.variables).toEqual({ KEPT: "a=b # c", NAME: "Go club" });
  }
  const refusal = async (name, typed) => (await giveSettings(id, [[name, typed]])).problem.cause;
  expect(await refusal("NAME", " ")).toBe("No value is filled in.");
  expect(await refusal("NAME", `sk_live_${"a".repeat(12)}`)).toContain("live payment key");
  expect(await refusal("NODE_OPTIONS", "--inspect")).toContain("cannot be set here");
  expect((await shareSettingsFile(id, "package.json")).problem.cause).toContain("cannot find your private file");
});
