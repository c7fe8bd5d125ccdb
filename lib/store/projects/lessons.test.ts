import { expect, test } from "vitest";
import { storedProjects } from "../../../e2e/support/stored-project";
import { addLessons, findNewTeachings, listLessons, setLessonState } from "./lessons";

const newProject = storedProjects();
const teaching = (cause, goalId = "first") => ({
  cause,
  gate: "tests",
  title: "Tests",
  advice: "Run them.",
  source: { goalId, tries: [1], files: [] },
});

test("a project keeps 50 lessons, and the owner's rule outlives newer ones", async () => {
  const projectId = await newProject();
  await addLessons(projectId, [teaching("rule"), teaching("old")]);
  await setLessonState(projectId, "rule", "rule");
  await addLessons(
    projectId,
    Array.from({ length: 49 }, (_, index) => teaching(`new-${index}`)),
  );

  const causes = (await listLessons(projectId)).map(({ cause }) => cause);
  expect(causes).toHaveLength(50);
  expect([causes[0], causes.includes("old")]).toEqual(["rule", false]);
});

test("a deleted lesson is not taught again by the same goal, but may be by another", async () => {
  const projectId = await newProject();
  await addLessons(projectId, [teaching("cause")]);
  await setLessonState(projectId, "cause", "deleted");
  expect(await findNewTeachings(projectId, [teaching("cause")])).toEqual([]);
  expect(await findNewTeachings(projectId, [teaching("cause", "second")])).toHaveLength(1);
});
