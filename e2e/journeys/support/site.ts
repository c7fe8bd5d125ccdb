import { expect, type Page } from "@playwright/test";
import { type Call, checkFiles, finish, type Script, write } from "../../support/mock-model";
import { box, confirmList, writeGoal } from "./owner";

/** Templates for a PHP server, which we cannot start, with shell scripts for checks, so that a goal on it takes seconds. */
export const site = { "composer.json": "{}\n", "home.html": "<h1>Corner café</h1>\n" };

export type Piece = { title: string; criterion: string; file: string; words: string };

/** One new page for each name. Each is one task with one check. */
export function pagesNamed(...names: string[]): Piece[] {
  return names.map((name) => ({
    title: `Add the ${name} page`,
    criterion: `There is a ${name} page`,
    file: `${name}.html`,
    words: `Our ${name}`,
  }));
}

export const building = ({ file, words }: Piece): Call[] => [
  write(file, `<h1>${words}</h1>\n`),
  finish({ summary: `The new page is headed “${words}”.` }),
];

export const planning = (pieces: Piece[]): Call[] => [
  finish({
    tasks: pieces.map(({ title, file }, index) => ({ title, files: [file], criteria: [index + 1], kind: "feature" })),
  }),
];

export function builderOf(pieces: Piece[]): Script {
  const checks = pieces.map(({ file, words }, index) => ({
    criterion: index + 1,
    file: `tests/${file}.test.sh`,
    content: `grep -qs '${words}' ${file} || { echo 'FAIL: expected ${words}'; exit 1; }\n`,
  }));
  return {
    draft: [finish({ criteria: pieces.map(({ criterion }) => criterion) })],
    tester: checkFiles("sh", checks),
    plan: planning(pieces),
    implementer: ({ brief }) => building(pieces[Number(/^Task (\d+) of/m.exec(brief)?.[1]) - 1] ?? pieces.at(-1)),
  };
}

/** From a project's page to "Check your answers", with the list that the builder drafts. */
export async function draftGoal(page: Page, text: string, [first]: Piece[]): Promise<void> {
  await writeGoal(page, text);
  await expect(box(page, "Thing to prove 1")).toHaveValue(first.criterion);
  await confirmList(page);
}
