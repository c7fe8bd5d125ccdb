import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { onTestFinished } from "vitest";
import type { LiveSettings } from "../../lib/domain/live/live-settings";
import { approvePublishing } from "../../lib/owner/live/publish";
import { setPublishing } from "../../lib/owner/live/set-publishing";
import { viewPublish } from "../../lib/owner/live/views/live";
import type { ReleaseOptions } from "../../lib/release/context";
import { runRelease } from "../../lib/release/run-release";
import { findRelease } from "../../lib/store/live/releases";
import { getProject, updateProject } from "../../lib/store/projects/projects";
import { serveLive } from "./live-server";
import { createSite } from "./site";
import { must } from "./world";

export const goodHome = '<h1>Bakery</h1>\n<a href="/menu.html">Menu</a>\n';
export const deadLink = `${goodHome}<a href="/offers.html">Offers</a>\n`;

/** A site, a host on loopback, and a publish command that notes each of its runs. `before` and `after` go round the copying. */
export async function createPublishedSite({ before = "", after = "", files = {}, ...options } = {}) {
  const world = await createSite({
    ...options,
    files: { "index.html": goodHome, "menu.html": "<h1>Rye</h1>\n", ...files },
  });
  const [served, runs] = [path.join(world.root, "served"), path.join(world.root, "runs")];
  mkdirSync(served);
  const host = await serveLive(served);
  onTestFinished(host.stop);
  const projectId = await world.project();
  const settings = async (fields: Partial<LiveSettings>) =>
    updateProject(projectId, { live: { ...(await getProject(projectId)).live, ...fields } });
  const commandOf = (first: string, last: string) =>
    [`git rev-parse HEAD >> ${runs}`, first, `rm -f ${served}/*.html && cp *.html ${served}`, last]
      .filter(Boolean)
      .join(" && ");
  const publishWith = async (first = "", last = "", secrets = "") =>
    must(
      await setPublishing(projectId, {
        host: "own",
        url: host.url,
        boxes: { command: commandOf(first, last) },
        secrets,
      }),
    );
  await publishWith(before, after);
  await settings({ watchSeconds: 0 });

  const shown = async () => must(await viewPublish(await getProject(projectId)));
  const approve = async () => must(await approvePublishing(projectId, (await shown()).approval)).id;
  const finish = async (id: string, options?: ReleaseOptions) => {
    await runRelease(id, new AbortController().signal, options);
    return findRelease(id);
  };
  return {
    ...world,
    projectId,
    host,
    served,
    settings,
    publishWith,
    publishTo: async (kind: string, boxes: Record<string, string> = { to: served }) => {
      must(await setPublishing(projectId, { host: kind, url: host.url, boxes, secrets: "" }));
      await settings({ waitSeconds: 0 });
    },
    /** A git host that serves its branch `live`, and takes no forced push. */
    gitHost: () => {
      const remote = path.join(world.root, "host.git");
      world.git("init", "--quiet", "--bare", remote);
      world.git("--git-dir", remote, "config", "receive.denyNonFastForwards", "true");
      const deploy = `#!/bin/sh\ngit --work-tree=${served} checkout -qf live\n`;
      writeFileSync(path.join(remote, "hooks/post-receive"), deploy, { mode: 0o755 });
      return remote;
    },
    shown,
    approve,
    finish,
    release: async (options?: ReleaseOptions) => finish(await approve(), options),
    live: (file: string) => readFileSync(path.join(served, file), "utf8"),
    /** The commit that each run of the command was given. */
    published: () => (existsSync(runs) ? readFileSync(runs, "utf8").trim().split("\n") : []),
  };
}
