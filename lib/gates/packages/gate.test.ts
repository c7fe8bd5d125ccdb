import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { startMockRegistry } from "../../../e2e/support/mock-registry";
import { makeSandbox, serve } from "../../sandbox/fixtures/make-sandbox";
import { readRegistrySettings } from "../../sandbox/registry/read-settings";
import { examine } from "../fixtures/make-subject";
import { cases, lock, node, registry, untouched } from "./fixtures/cases";
import { packagesGate } from "./gate";
import { reputationIn } from "./names/reputation";
import { newestFitting } from "./registries/versions";

const marks = { "for-owner": "?", minor: "~" };
const summary = ({ status, findings }) =>
  [status, ...findings.map(({ rule, standing }) => (marks[standing] ?? "") + rule)].join(" ");
const run = async (...subject) => summary(await examine(packagesGate, ...subject));
const fresh = node({ "tiny-basket": "1" });

test("each way that a package arrives is vetted, and look-alikes pass", async () => {
  const mock = await startMockRegistry({ ...registry });
  for (const [name, before, edits] of untouched) expect.soft(await run(before, edits), name).toBe("not-applicable");
  expect(mock.requests).toEqual([]);
  for (const [name, before, edits, expected] of cases(`${mock.url}/npm`))
    expect.soft(await run(before, edits), name).toBe(expected);

  const verdict = await examine(packagesGate, {}, { "requirements.txt": "# ours\nrequests\nreqeusts\n" });
  expect(verdict.findings).toMatchObject([{ file: "requirements.txt", line: 3 }]);
  expect(verdict.headline).toContain("“reqeusts” is very close to the well-known “requests”");

  // However many a lockfile brings, the requests are bounded, and the one with a flaw is still found.
  const many = Object.fromEntries(Array.from({ length: 500 }, (_, index) => [`part-${index}`, { version: "1.0.0" }]));
  mock.options.npm = { ...registry.npm, ...Object.fromEntries(Object.keys(many).map((name) => [name, {}])) };
  mock.requests.length = 0;
  expect(await run({}, lock({ ...many, leaky: { version: "1.0.0" } }))).toBe(
    "fail known-flaw#npm:leaky ~too-many#npm:part-60",
  );
  expect(mock.requests).toHaveLength(61);
});

test("a registry that is down, hangs or lacks facts never gives a pass", async () => {
  const mock = await startMockRegistry({ ...registry, state: "down" });
  const python = { "requirements.txt": "tiny-basket" };
  expect(await run({}, fresh)).toBe("could-not-check no-answer#npm:tiny-basket");
  expect(await run({}, python)).toBe("could-not-check no-answer#pypi:tiny-basket");
  expect(await run({}, node({ a: "1", b: "someone/b" }))).toBe("could-not-check no-answer#npm:a ?from-address#npm:b");

  mock.options.state = "hanging";
  mock.requests.length = 0;
  const forty = node(Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`part-${index}`, "1"])));
  expect(await run({}, forty, { patienceMs: 300 })).toBe("could-not-check no-answer#npm:part-0");
  expect(mock.requests.length).toBeLessThanOrEqual(6);
  expect(await run({}, python, { patienceMs: 300 })).toBe("could-not-check no-answer#pypi:tiny-basket");

  Object.assign(mock.options, { state: "up", without: ["flaws", "dates", "json"] });
  const gaps = (mark, name) => `${mark}age-unknown#${name} ${mark}flaws-unknown#${name}`;
  expect(await run({}, node({ dayjs: "1" }))).toBe(`warn ${gaps("~", "npm:dayjs")}`);
  expect(await run({}, { "requirements.txt": "requests" })).toBe(`warn ${gaps("~", "pypi:requests")}`);
  expect(await run({}, fresh)).toBe(`fail ${gaps("?", "npm:tiny-basket")}`);
  expect(await run({}, python)).toBe(`fail ${gaps("?", "pypi:tiny-basket")}`);
  expect(await run(fresh, node({ "tiny-basket": "^1" }))).toBe("warn ~flaws-unknown#npm:tiny-basket");
  expect(await run({}, { "requirements.txt": "pulled==1.0.0" })).toBe("fail yanked#pypi:pulled");
});

test("settings are asked for once, and again when a file of theirs changes", async () => {
  const [first, second] = [await serve(), await serve()];
  const { folder } = makeSandbox({ npmrc: `@shop:registry=${first.url}` });
  vi.stubEnv("npm_config_userconfig", path.join(folder, "npmrc"));
  vi.stubEnv("PIP_CONFIG_FILE", path.join(folder, "pip.conf"));
  // Stands before the real npm, and counts its starts.
  const counter = `#!/bin/sh\necho >> '${folder}/starts'\nPATH='${process.env.PATH}' exec npm "$@"\n`;
  writeFileSync(path.join(folder, "npm"), counter, { mode: 0o755 });
  vi.stubEnv("PATH", `${folder}:${process.env.PATH}`);
  const read = async () => ({
    ...(await readRegistrySettings()),
    starts: readFileSync(path.join(folder, "starts")).length,
  });
  // An answer is not kept when a file was saved in the very moment that it was asked for.
  await read();
  const { starts } = await read();
  expect(await read()).toMatchObject({ npm: { "@shop:registry": first.url }, starts });

  writeFileSync(path.join(folder, "npmrc"), `@shop:registry=${second.url}`);
  writeFileSync(path.join(folder, "pip.conf"), `[global]\ntrusted-host = shop.test`);
  expect(await read()).toMatchObject({
    starts: starts + 1,
    npm: { "@shop:registry": second.url },
    pip: { trustedHosts: ["shop.test"] },
  });
  vi.unstubAllEnvs();
});

test("a near miss is told from an honest name", async () => {
  const names = {
    npm: {
      lodahs: "lodash",
      loadsh: "lodash",
      expresss: "express",
      crossenv: "cross-env",
      react_dom: "react-dom",
      "dom-react": "react-dom",
      "babel-parser": "@babel/parser",
      "@typs/node": "@types/node",
      "axios-js": "axios",
      "node-axios": "axios",
      preact: null,
      "@types/expres": null,
      "@shop/express": null,
      "tiny-basket": null,
    },
    pypi: {
      "python-requests": "requests",
      dateutil: "python-dateutil",
      djagno: "django",
      "beautiful-soup4": "beautifulsoup4",
      colourama: "colorama",
      psycopg2: null,
      "flask-basket": null,
    },
  };
  for (const [ecosystem, expected] of Object.entries(names)) {
    const { lookalikeOf } = await reputationIn(ecosystem);
    expect.soft(Object.fromEntries(Object.keys(expected).map((name) => [name, lookalikeOf(name)]))).toEqual(expected);
  }
});

test("Python versions are chosen as pip and Poetry choose them", () => {
  const versions = ["0.9", "1.4.2", "1.4.10", "1.5.0.post1", "2.0rc1", "2.0.dev3"];
  const expected = {
    "": "1.5.0.post1",
    "~=1.4.2": "1.4.10",
    "==1.4.*": "1.4.10",
    ">= 1.0, <1.5, !=1.4.10": "1.4.2",
    "==0.9.0": "0.9",
    ">=2.0a1": "2.0rc1",
    "^1.4": "1.5.0.post1",
    "^0.9 || ^3": "0.9",
    "1.4.2": "1.4.2",
    "==3": null,
  };
  for (const [range, version] of Object.entries(expected))
    expect.soft(newestFitting("pypi", versions, range), range).toBe(version);
});
