import { expect, test } from "vitest";
import { askAdvisories } from "./npm";
import { lookUpPypi } from "./pypi";

const reply = (body, url = "") => ({ status: 200, url, type: "application/json", body: Buffer.from(body) });
const ask = (body) =>
  askAdvisories("http://registry.test", [{ name: "a", version: "1.0.0" }], { request: async () => reply(body) });

test.each(["", "<html>Sign in</html>", '{"a":[{"id":1', "[]", '{"error":"busy"}', '{"a":[{}]}'])(
  "%j with status 200 is no list of flaws, from npm or from PyPI",
  async (body) => {
    await expect(ask(body)).rejects.toThrow("not a list of advisories");

    const files = JSON.stringify({ files: [{ filename: "a-1.0-py3-none-any.whl", url: "a.whl" }] });
    const request = async (_, url) => reply(url.endsWith("/json") ? body : files, url);
    const settings = { pip: { index: "http://registry.test/simple", extraIndexes: [], python: "3.12.0" } };
    expect(await lookUpPypi({ name: "a", range: "" }, { settings, request })).toEqual({
      answer: "none",
      detail: "The answer is not a package's record",
    });
  },
);

test("an empty list clears a package, and an advisory whose range cannot be read does not", async () => {
  expect(await ask("{}")).toEqual([[]]);
  const advisory = { id: 1, severity: "high", vulnerable_versions: "all before the fix" };
  expect(await ask(JSON.stringify({ a: [advisory] }))).toMatchObject([[{ severity: "serious" }]]);
});
