import { expect, onTestFinished, test } from "vitest";
import { listen } from "../../../e2e/support/live-server";
import { storedProjects } from "../../../e2e/support/stored-project";
import { listLiveProblems } from "../../store/live/live-problems";
import { getProject } from "../../store/projects/projects";
import { readLog } from "../../wording/live/read-log";
import { requestsInRound } from "../site/measure";
import { observeSite } from "./observe-site";

const newProject = storedProjects();
const subjects = async (id) => (await listLiveProblems(id)).map(({ subject }) => subject).sort();

test("a page that fails in one look is no problem, though another is broken for good", async () => {
  // A look at this site is one round: the home page first, and then all three pages in turns.
  let [visits, flakyVisits] = [0, 0];
  const site = await listen(({ url, headers }, response) => {
    const isSecondLook = headers["user-agent"] === "Wheelhouse" && Math.floor(visits++ / requestsInRound) === 1;
    const isFlaky = url === "/flaky" && isSecondLook && ++flakyVisits;
    response.writeHead(url === "/gone" || isFlaky ? 500 : 200, { "content-type": "text/html" });
    response.end('Shop<a href="/gone"></a><a href="/flaky"></a>');
  });
  onTestFinished(site.stop);
  const project = await getProject(await newProject());
  await observeSite({ ...project, live: { ...project.live, url: site.url } }, new AbortController().signal);
  expect([flakyVisits > 0, await subjects(project.id)]).toEqual([true, ["/gone"]]);
});

test("a home page that has gone blank between releases is a problem", async () => {
  const site = await listen((_, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end("<div></div>"),
  );
  onTestFinished(site.stop);
  const project = await getProject(await newProject());
  await observeSite({ ...project, live: { ...project.live, url: site.url } }, new AbortController().signal);
  expect(await listLiveProblems(project.id)).toMatchObject([{ kind: "down", details: "blank" }]);
});

test("one very long entry of a log is read in one pass", () => {
  // So long that going over the entry again for each of its lines would never end.
  expect(readLog(`Error: no cake\n${"  at bake\n".repeat(500_000)}`)).toHaveLength(1);
});
