import { expect, test } from "vitest";
import { noSample, plainPart } from "../../domain/projects/app-spec";
import { partsAsSetUp, servicesAsSetUp } from "./as-set-up";

const tables = { sqlBefore: "", skippedFiles: [], command: null, sqlAfter: "" };
const nothing = { starts: [], service: null, settings: {}, tables, sample: noSample };

test("written tables replace the inferred ones, and leave the keys between them", () => {
  const inferred = { kind: "inferred", sql: "create table notes ()", tables: ["notes"] };
  const links = { kind: "inferred", sql: "alter table notes", tables: [] };
  const sqlBefore = "create table notes (id int)";
  const [service] = servicesAsSetUp([{ kind: "postgres", hosts: [], tables: [inferred, links] }], {
    ...nothing,
    tables: { ...tables, sqlBefore },
  });
  expect(service.tables).toEqual([{ ...inferred, sql: sqlBefore }, links]);
});

test("a server that is added beside a site leaves the site as it was detected", () => {
  const site = {
    ...plainPart(""),
    language: "html",
    hasPages: true,
    start: { kind: "files", root: "", frontPage: "index.html" },
  };
  const start = { folder: "", install: null, port: null };
  const starts = [
    { ...start, command: "python api.py", language: "python", hasPages: false },
    { ...start, command: null, hasPages: true },
  ];
  expect(partsAsSetUp([site], { ...nothing, starts })).toMatchObject([
    site,
    { language: "python", start: { command: "python api.py" } },
  ]);
});
