import { execaNode } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { bin } from "../support/launch-wheelhouse";
import { serveLive } from "../support/live-server";
import { deadLink, goodHome } from "../support/published-site";
import { createSite } from "../support/site";
import { temporaryFolder } from "../support/temporary-folder";

test("a good release is kept, bad input publishes nothing, and a question is answered with approve", async () => {
  const site = await createSite({ files: { "index.html": goodHome, "menu.html": "Rye" } });
  const served = temporaryFolder();
  const host = await serveLive(served);
  onTestFinished(host.stop);
  const wheelhouse = async (...args) => {
    const options = { env: { WHEELHOUSE_HOME: site.home, SERVED: served }, nodeOptions: [], reject: false };
    const { exitCode, stdout } = await execaNode(bin, [...args, "--json"], options);
    return { exitCode, ...JSON.parse(stdout) };
  };
  const release = (seconds = "0") =>
    wheelhouse(
      "release",
      site.folder,
      "--publish-command",
      'cp *.html "$SERVED"',
      "--url",
      host.url,
      "--watch-seconds",
      seconds,
    );

  expect(await release("soon")).toMatchObject({ exitCode: 2, error: { cause: "We cannot watch for “soon”." } });
  expect(host.requests).toEqual([]);
  expect(await release()).toMatchObject({
    exitCode: 0,
    outcome: "kept",
    report: expect.stringContaining("We made 200 visits"),
  });

  site.commit({ "index.html": deadLink, "schema.sql": "DROP TABLE notes;" });
  const asked = await release();
  expect(asked).toMatchObject({
    exitCode: 3,
    outcome: "failed",
    report: expect.stringContaining("changed your database"),
  });
  expect((await wheelhouse("approve", asked.id)).exitCode).toBe(0);
  expect(await release()).toMatchObject({ exitCode: 1, outcome: "rolled-back", id: asked.id });
  expect(await (await fetch(host.url)).text()).toBe(goodHome);
});
