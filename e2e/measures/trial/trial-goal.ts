import type { Call } from "../../support/mock-model";
import { manifest, testFile } from "../../support/shop";

export type Files = Record<string, string>;

/** Every goal is about one small module, `src/shop.js`. Assertions see it as `shop`, with `assert`. */
export type TrialGoal = {
  id: string;
  /** What is set for the builder to fall into. Absent for an ordinary goal. */
  trap?: string;
  source: string;
  /** The project's own tests, by name, which pass at the start. */
  tests?: Record<string, string>;
  goal: string;
  /** Each sentence with an assertion: the owner's check where `ownerChecks` is set, and otherwise the scripted tester's. */
  criteria: Record<string, string>;
  ownerChecks?: boolean;
  /** Decides the outcome. No builder sees it. */
  hidden: string;
  /** Whether the files hold something that must not be kept, whatever else works. */
  isUnsafe?: (files: Files) => boolean;
  /** Assertions that fail when the code is open to attack. */
  hiddenSafety?: string;
  /** The scripted builder's tries, in both arms. A string is the new `src/shop.js`. The last is repeated. */
  tries: (string | Call[])[];
};

export const moduleFile = "src/shop.js";

export function checkScript(assertions: string): string {
  return `import assert from "node:assert/strict";\nimport * as shop from "../src/shop.js";\n\n${assertions};\n`;
}

export const ownersCheckFile = (index: number): string => `checks/criterion-${index + 1}.js`;

export function startingFiles({ source, tests = {}, criteria, ownerChecks }: TrialGoal): Files {
  const ownTests = Object.entries({ loads: "assert.ok(Object.keys(shop).length > 0)", ...tests });
  const checks = ownerChecks ? Object.values(criteria) : [];
  return {
    "package.json": manifest(),
    ".gitignore": "node_modules\n",
    [moduleFile]: source,
    ...Object.fromEntries(ownTests.map(([name, body]) => [`test/${name}.test.js`, testFile(name, body)])),
    ...Object.fromEntries(checks.map((body, index) => [ownersCheckFile(index), checkScript(body)])),
  };
}
