import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { temporaryFolder } from "../../../e2e/support/temporary-folder";
import { unwrap, useApps } from "../services/fixtures/apps";
import { startServices } from "../services/start-services";
import { watchStores } from "./watch-stores";

const { newFolder } = useApps();
const typed = ['Zoë’s "café"'];
const trace = (wasWritten, holdsText) => ({ wasWritten, holdsText });

test.each([
  ["notes.txt", `1: ${typed[0].toUpperCase()}`, trace(true, true)],
  ["notes.json", String.raw`["Zo\u00eb\u2019s \"caf\u00e9\""]`, trace(true, true)],
  ["notes.json", '[{ "text": "" }]', trace(true, false)],
  ["server.log", typed[0], trace(false, false)],
])("writing %s with %j is traced as %j", async (file, content, expected) => {
  const root = temporaryFolder({});
  const [folder, scratch, cache] = ["app", "scratch", "cache"].map((name) => path.join(root, name));
  for (const each of [folder, scratch, cache]) mkdirSync(each);
  const spec = { parts: [{ start: { kind: "server" } }] };
  const read = await watchStores({ sandbox: { folder, scratch, cache, gitFolders: [] }, spec }, typed);
  writeFileSync(path.join(folder, file), content);
  expect((await read()).files).toEqual(expected);
});

test("a row counts only if it was written since, and holds what was typed", async () => {
  const wanted = [{ kind: "postgres", hosts: [], tables: [] }];
  const services = unwrap(await startServices({ services: wanted, folder: await newFolder(), confined: true }));
  onTestFinished(services.stop);
  const after = async (sql, values) => {
    const read = await watchStores({ spec: { parts: [] }, services }, typed);
    unwrap(await services.query(sql, values));
    return (await read()).database;
  };
  unwrap(await services.query('create table "My notes" (words text)'));
  expect(await after(`insert into "My notes" values ('')`)).toEqual(trace(true, false));
  expect(await after('insert into "My notes" values ($1)', typed)).toEqual(trace(true, true));
  expect(await after('select * from "My notes"')).toEqual(trace(false, false));
});
