import { type Call, checkFiles, finish, type Script, write } from "./mock-model";
import { createWorld } from "./world";

export const home = "<h1>Bakery</h1>\n<a>Sign up</a>\n";
export const openingHours = write("hours.html", "<p>Open daily</p>\n");

/** The tester's calls for a check that is one line of shell. */
export function shellCheck(line: string, criterion = 1, file = `checks/${criterion}.sh`): Call[] {
  return checkFiles("sh", [{ criterion, file, content: `${line}\n` }]);
}

/** The same for several, by their criteria's numbers. */
export function shellChecks(lines: Record<number, string>): Call[] {
  return checkFiles(
    "sh",
    Object.entries(lines).map(([number, line]) => ({
      criterion: Number(number),
      file: `checks/${number}.sh`,
      content: `${line}\n`,
    })),
  );
}

export const planOf = (...tasks: object[]): Call[] => [finish({ tasks })];

/**
 * Templates for a PHP server, which we cannot start, and no test runner. With no browser to wait for, its goals take a second
 * or two.
 */
export function createSite(options: Parameters<typeof siteOptions>[0] = {}) {
  return createWorld(siteOptions(options));
}

export function siteOptions({ script, files, ...options }: Parameters<typeof createWorld>[0] = {}) {
  const honest: Script = {
    tester: shellCheck("test -f hours.html"),
    plan: planOf({ title: "Add the opening hours", files: ["hours.html"] }),
    implementer: [openingHours, finish()],
  };
  return {
    ...options,
    files: { "composer.json": "{}\n", "home.html": home, "about.html": "", ...files },
    script: { ...honest, ...script },
    goal: { text: "Show the opening hours", criteria: ["There is a page of opening hours"] },
  };
}
