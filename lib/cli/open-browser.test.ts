import { expect, test } from "vitest";
import { privateOpener } from "./open-browser";

const link = "http://127.0.0.1:4747/sign-in?token=0123abcd";

test.each([
  ["macos", /^\/usr\/bin\/osascript -$/, `open location "${link}"\n`],
  ["wsl", /powershell\.exe -NoProfile -NonInteractive -Command -$/, `Start-Process '${link}'\n`],
])("on %s the link goes in by the opener's input, and is in no command line", async (system, commandLine, input) => {
  const opener = await privateOpener(system, link);
  expect([opener.program, ...opener.args].join(" ")).toMatch(commandLine);
  expect(opener.input).toBe(input);
});
