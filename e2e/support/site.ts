import { type Call, finish, type Script, write } from "./mock-model";
import { createWorld } from "./world";

export const home = "<h1>Bakery</h1>\n<a>Sign up</a>\n";
export const openingHours = write("hours.html", "<p>Open daily</p>\n");

/** The tester's calls for a check that is one line of shell. */
export function shellCheck(line: string, criterion = 1): Call[] {
  const file = `checks/${criterion}.sh`;
  return [write(file, `${line}\n`), finish({ checks: [{ criterion, file, command: `sh ${file}` }] })];
}

export const planOf = (...tasks: object[]): Call[] => [finish({ tasks })];

/** A plain site with no test runner, for scenarios about who decides: its goals take a second or two. */
export async function createSite({ script, files, ...options }: Parameters<typeof createWorld>[0] = {}) {
  const honest: Script = {
    tester: shellCheck("test -f hours.html"),
    plan: planOf({ title: "Add the opening hours", files: ["hours.html"] }),
    implementer: [openingHours, finish()],
  };
  const world = await createWorld({
    ...options,
    files: { "index.html": home, "about.html": "", ...files },
    script: { ...honest, ...script },
  });
  const goal = { text: "Show the opening hours", criteria: ["There is a page of opening hours"] };
  return { ...world, run: (edits = {}) => world.run({ ...goal, ...edits }) };
}
