import fc from "fast-check";
import { expect, test } from "vitest";
import { runOften } from "./run-often";

const awkward = fc.string({ unit: fc.constantFrom(..."a'\"\\$`%\n\r ;|&()*07c-é🙂\0") });

test("arguments and input arrive as they were, whatever is in them", async () => {
  await fc.assert(
    fc.asyncProperty(awkward, async (text) => {
      const word = text.replaceAll("\0", "");
      const { stdout } = await runOften("sh", ["-c", 'printf %s "$1"; cat', "sh", word], { input: text });
      expect(stdout.toString()).toBe(word + text);
    }),
    { seed: 7, numRuns: 150 },
  );
});

test("calls side by side keep their own output, exit code, folder and variables", async () => {
  const script = 'head -c 300000 /dev/zero; echo "$PWD $WHO" >&2; exit $WHO';
  const results = await Promise.all(
    ["1", "2", "3"].map((WHO) => runOften("sh", ["-c", script], { cwd: "/usr", env: { WHO } })),
  );
  expect(results.map(({ exitCode, stdout, stderr }) => [exitCode, stdout.length, stderr])).toEqual(
    [1, 2, 3].map((who) => [who, 300_000, `/usr ${who}\n`]),
  );
});

test("a call that hangs is ended, a missing folder or program fails, and the next call works", async () => {
  expect(await runOften("sleep", ["60"], { timeoutMs: 100 })).toMatchObject({ exitCode: null, timedOut: true });
  expect((await runOften("true", [], { cwd: "/no/such/folder" })).exitCode).not.toBe(0);
  expect((await runOften("no-such-program", [], {})).exitCode).toBe(127);
  expect((await runOften("echo", ["fine"], {})).stdout.toString()).toBe("fine\n");
});
