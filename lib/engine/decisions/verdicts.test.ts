import { expect, test } from "vitest";
import { finish, write } from "../../../e2e/support/mock-model";
import { openingHours } from "../../../e2e/support/site";
import { createSiteInMemory } from "../../../e2e/support/site-in-memory";
import { verdictOf } from "../../../e2e/support/verdict-of";
import { approve, must, settle } from "../../../e2e/support/world";
import { blocks } from "../../domain/gates/verdict";
import { resumeGoal } from "../../owner/goals/resume-goal";
import { getProject } from "../../store/projects/projects";
import { listTodos } from "../../store/projects/todos";
import { buildReport } from "../report/report";
import { reportText } from "../report/report-text";

test("a reviewer that gives only a usage notice, or nothing, has not reviewed, and nothing is kept", async () => {
  const silences = [
    "You have reached your usage limit.",
    "",
    [finish({ summary: "Usage limit reached." })],
    { status: 400 },
  ];
  const world = await createSiteInMemory({ script: { reviewer: silences[0] } });
  let goal = await world.run();
  for (const next of [...silences.slice(1), [finish({ findings: [] })]]) {
    expect(goal).toMatchObject({ state: "stopped", stopReason: "builder-unavailable" });
    expect(verdictOf(goal.attempts[0].verdicts, "review").status).toBe("could-not-check");
    expect(world.tipOf(goal.workspace.branch)).toBe(goal.workspace.base);
    expect(buildReport(goal).notChecked.join()).toContain("has not been reviewed");
    world.model.script.reviewer = next;
    must(await resumeGoal(goal.id));
    goal = await settle(goal.id);
  }
  expect(goal.state).toBe("done");
  expect(world.turns("implementer")).toHaveLength(1);
});

test("a serious review sends the work back; a lesser one and the architect's layers are handed down with the work", async () => {
  const layers = [{ from: "pages/**", mayNotImport: "data/**" }];
  const files = ["a", "b", "c", "d", "e", "hours"].map((name) => `${name}.html`);
  const world = await createSiteInMemory({
    script: {
      plan: [finish({ tasks: [{ title: "Add the opening hours", files }], layers })],
      implementer: [openingHours, finish({ summary: "Trust me, see https://hours.example/api." })],
      reviewer: ({ turn }) => [
        finish({
          findings: turn === 1 ? [{ severity: "High", file: "hours.html", message: "Sundays are missing." }] : [],
        }),
      ],
      "architecture-critic": [finish({ findings: [{ severity: "low", headline: "Share the page header." }] })],
    },
  });
  const goal = await approve(await world.run());

  expect(goal.attempts.map(({ state }) => state)).toEqual(["rejected", "kept"]);
  expect(world.turns("implementer")[1].brief).toContain("Sundays are missing.");
  for (const { brief, tools } of [...world.turns("reviewer"), ...world.turns("architecture-critic")]) {
    expect(brief).toContain("+<p>Open daily</p>");
    expect(brief).not.toContain("Trust me");
    expect(tools).toEqual(["list_files", "search", "read_file", "finish"]);
  }
  expect(reportText(buildReport(goal))).toContain(
    "The builder states “https://hours.example/api”. That did not come from you",
  );

  expect((await approve(goal)).state).toBe("accepted");
  expect(await listTodos(goal.projectId)).toMatchObject([
    { gate: "review", finding: { fix: "Share the page header." } },
  ]);
  expect((await getProject(goal.projectId)).gateSettings.layers).toEqual(layers);
});

test("structure waits for the end of a small step, and what it finds there is mended before the work is done", async () => {
  const cycle = [write("a.mjs", 'import "./b.mjs";\n'), write("b.mjs", 'import "./a.mjs";\n')];
  const world = await createSiteInMemory({
    files: { "a.mjs": 'import "./b.mjs";\n', "b.mjs": "" },
    script: {
      implementer: ({ turn }) => (turn === 1 ? [openingHours, ...cycle, finish()] : [write("b.mjs", ""), finish()]),
    },
  });
  const goal = await world.run();

  expect(goal.tasks.map(({ tier }) => tier)).toEqual(["low", "standard"]);
  expect(verdictOf(goal.attempts[0].verdicts, "cycles").status).toBe("not-applicable");
  expect(world.turns("implementer")[1].brief).toContain("### cycles");
  expect([goal.state, goal.finalCheck.verdicts.some(blocks)]).toEqual(["done", false]);
});

test("a tautology that nobody mends is never proven, and a check about text is left alone", async () => {
  const implementer = [openingHours, write("hours.js", "console.log(9 + 8);\n"), finish()];
  const world = await createSiteInMemory({ script: { implementer } });
  const criteria = [
    { text: "There is a page of hours", check: { command: ["grep", "-q", "Open daily", "hours.html"] } },
    { text: "The closing time is worked out", check: { command: ["test", "-f", "hours.js"] } },
  ];
  const goal = await world.runFile({ goal: "Show the hours", criteria });

  expect(goal).toMatchObject({ state: "blocked", problem: { remedy: "criteria" } });
  expect(verdictOf(goal.attempts[0].verdicts, "proof").findings.map(({ headline }) => headline)).toEqual([
    "The check for “The closing time is worked out” still passes when we break the work on purpose, so it proves nothing.",
  ]);
  expect(goal.workspace.head).toBe(goal.workspace.base);
});
