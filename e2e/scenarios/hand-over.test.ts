import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { actions } from "../../lib/domain/actions/action-table";
import { readGitHub } from "../../lib/release/hand-over/find-github";
import { db } from "../../lib/store/database/database";
import { getGoal } from "../../lib/store/goals/goals";
import { githubKeys } from "../../lib/store/home/secrets";
import { handOver } from "../../lib/worker/jobs/hand-over";
import { startMockGitHub } from "../support/mock-github";
import { createSite } from "../support/site";

test("proven work is pushed, and its report becomes the text of one pull request", async () => {
  const site = await createSite();
  const github = await startMockGitHub("right");
  onTestFinished(github.stop);
  const remote = path.join(site.root, "remote.git");
  site.git("clone", "--quiet", "--bare", ".", remote);
  site.git("remote", "add", "origin", github.origin);
  site.git("remote", "set-url", "--push", "origin", remote);
  const { id, projectId, workspace } = await site.run({ text: "Show the hours\n``` @everyone closes #1" });
  const send = (key, commit = workspace.head) => {
    githubKeys.write(projectId, { api: `${github.url}/api/v3`, key });
    return handOver(id, commit).then(({ problem }) => problem?.cause);
  };

  expect(await send("right", workspace.base)).toBe("The work has changed since you opened this page.");
  expect(await send("wrong")).toBe("We sent the work, but GitHub did not accept your key.");
  expect([await send("right"), await send("right")]).toEqual([undefined, undefined]);
  expect(site.git("--git-dir", remote, "rev-parse", workspace.branch, "main")).toBe(
    `${workspace.head}\n${workspace.base}`,
  );
  expect(github.pulls).toEqual([
    expect.objectContaining({ title: "Show the hours", head: workspace.branch, base: "main" }),
  ]);
  expect(github.pulls[0].body).toMatch(
    /^````text\nGoal: Show the hours\n``` @everyone.*Proven: There is a page of opening hours.*\n````$/s,
  );
  expect((await getGoal(id)).handOver.url).toBe(github.pulls[0].html_url);
  expect(await db().auditRow.count({ where: { actionId: actions.push.id, stage: "approved" } })).toBe(3);

  writeFileSync(
    path.join(site.home, "overrides.yml"),
    `autonomy_overrides: [{ action_id: ${actions.push.id}, class: N }]\n`,
  );
  expect(await send("right")).toBe("Your rules say never to send work online.");
});

test.each([
  ["https://github.com/shop/site.git", "https://api.github.com"],
  ["git@github.com:shop/site.git", "https://api.github.com"],
  ["ssh://git@ssh.github.com:443/shop/site/", "https://api.github.com"],
  ["https://github.example.com/shop/site", "https://github.example.com/api/v3"],
  ["http://github.example.com/shop/site", "https://github.example.com/api/v3"],
  ["https://gitlab.com/shop/site.git", undefined],
  ["/srv/shop/site.git", undefined],
])("%s has its API at %s", (address, api) => {
  expect([readGitHub(address)?.api, readGitHub(address)?.repository]).toEqual([api, api && "shop/site"]);
});
