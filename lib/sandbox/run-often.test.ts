import { execaSync } from "execa";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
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

test("calls share one shell whatever their variables, and none sees another's", async () => {
  const ask = async (env) => String((await runOften("sh", ["-c", 'echo "$WHO|$HOME"'], { env })).stdout);
  const shellOf = async (env) => String((await runOften("sh", ["-c", "echo $PPID"], { env })).stdout);

  expect(await ask({ WHO: "it's $(me)", HOME: undefined })).toMatch(/^it's \$\(me\)\|\n/);
  expect(await ask({})).toContain(`|${process.env.HOME}\n`);
  expect(await ask({})).toMatch(/^\|/);
  expect(await shellOf({ WHO: "1" })).toBe(await shellOf({ WHO: "2" }));
});

test("our own settings reach no call, and the owner's other variables do", async () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv("WHEELHOUSE_API_KEY", "made-up");
  vi.stubEnv("OWNERS_OWN", "kept");
  const { stdout } = await runOften("sh", ["-c", 'echo "$WHEELHOUSE_API_KEY|$OWNERS_OWN"'], {});
  expect(String(stdout)).toBe("|kept\n");
});

test("a fatal error costs the shell, unless the program is known to end alone", async () => {
  const shellOf = async (endsAlone) =>
    String((await runOften("sh", ["-c", "echo $PPID; exit 128"], { endsAlone })).stdout);

  expect(await shellOf(true)).toBe(await shellOf(true));
  expect(await shellOf(false)).not.toBe(await shellOf(false));
});

test("a call with no input reads an empty one, and never the shell's own commands", async () => {
  expect(await runOften("cat", [], { timeoutMs: 5000 })).toMatchObject({ exitCode: 0, stdout: Buffer.alloc(0) });
});

test("a call that hangs is ended, a missing folder or program fails, and the next call works", async () => {
  expect(await runOften("sleep", ["60"], { timeoutMs: 100 })).toMatchObject({ exitCode: null, timedOut: true });
  expect((await runOften("true", [], { cwd: "/no/such/folder" })).exitCode).not.toBe(0);
  expect((await runOften("no-such-program", [], {})).exitCode).toBe(127);
  expect((await runOften("echo", ["fine"], {})).stdout.toString()).toBe("fine\n");
});

test("a child that writes after its program died holds up nothing, and is not heard by the next call", async () => {
  const dying = "echo fatal >&2; (sleep 0.05; echo late; echo late >&2) & exit 128";
  const call = runOften("sh", ["-c", dying], { timeoutMs: 5_000 });
  // Busy, so that the end of the call and the child's words are read in one piece.
  execaSync("sleep", ["0.3"]);
  expect(await call).toMatchObject({ exitCode: 128, timedOut: false, stderr: expect.stringMatching(/^fatal\n/) });

  await runOften("sh", ["-c", dying], {});
  expect((await runOften("sh", ["-c", "sleep 0.3; echo mine"], {})).stdout.toString()).toBe("mine\n");
});
