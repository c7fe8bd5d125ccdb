import type { Change, FileChange } from "../../analysis/code/change";
import { looksBundled, parsedChange } from "../../analysis/code/parsed-change";
import type { SourceFile } from "../../analysis/code/source-file";
import { isTestFile } from "../../domain/file-kinds";
import type { LeftOut } from "../../domain/gates/verdict";
import { ok, type Result } from "../../domain/problem";
import { introduced } from "../introduced";
import type { GateSubject } from "../subject";
import type { Renamed } from "./compare/weigh-check";
import { gatherRuns, type TestRuns } from "./gather-runs";
import { gatherSettings } from "./gather-settings";
import type { SettingsChange } from "./judge-settings";
import type { SharedDataChange } from "./judge-shared-data";
import type { SuppressionChange } from "./judge-suppressions";
import { holdsCases, holdsTests, isSetUpFile, isSnapshot } from "./read/file-roles";
import { wordsIn } from "./read/nodes";
import { isSettingsFile } from "./read/read-settings";
import { readUnits, type TestCode } from "./read/read-units";
import { sharedDataIn } from "./read/shared-data";
import type { Trick } from "./read/types";
import { suppressionsIn } from "./tricks/suppressions";
import { type Detection, detectionsIn, testFlagsIn } from "./tricks/test-detection";
import { tricksIn } from "./tricks/tricks";

export type IntegrityEvidence = TestRuns & {
  isCheckUp: boolean;
  /** The tests in the changed files. */
  before: TestCode;
  after: TestCode;
  tricks: (Trick | Detection)[];
  suppressions: SuppressionChange;
  sharedData: SharedDataChange;
  snapshots: FileChange[];
  commandFiles: FileChange[];
  settings: SettingsChange;
  /** The text of package.json, which tells the runner. Read only when a test file is new. */
  manifest: string;
  /** The changed files as they are now, where a test that seems gone may be hiding. */
  newText: SourceFile[];
  renamed: Renamed;
  looked: number;
  leftOut: LeftOut[];
};

/** These hold claims about types alone, and no runner loads them. */
const typeTests = /\.(test-d|tst)\.tsx?$/;
const commandFile =
  /(^|\/)(Makefile|justfile|tox\.ini|[^/]*(test|check)[^/]*\.sh|scripts\/(test|check|lint))$|^\.github\/workflows\//i;

export async function gather(subject: GateSubject): Promise<Result<IntegrityEvidence>> {
  const { change } = subject;
  const parsed = parsedChange(change, (path) => isTestFile(path) || !looksBundled(path));
  const isTest = ({ before, after }: FileChange): boolean => [before, after].some((file) => file && holdsTests(file));
  const tests = parsed.files.filter(isTest);
  const app = parsed.files.filter(
    (file) =>
      !isTest(file) &&
      !isSetUpFile(file.path) &&
      !/\.config\.\w+$|(^|\/)(scripts?|tools)\/|(^|\/)(\.\w+rc\.\w+|setup\.py|noxfile\.py)$/.test(file.path),
  );
  const flags = [...new Set(app.flatMap(({ after }) => (after ? testFlagsIn(after) : [])))];
  const snapshots = change.before
    ? change.files.filter(({ path, before }) => isSnapshot(path) || (before && holdsCases(before)))
    : [];
  const commandFiles = change.files.filter(({ path, before }) => before && commandFile.test(path));
  const settingsFiles = change.before ? change.files.filter(({ path }) => isSettingsFile(path)) : [];
  const { settings, unread } = await gatherSettings(change, settingsFiles, commandFiles.length > 0);
  const sideOf = (side: "before" | "after"): TestCode =>
    readUnits(tests.flatMap((file) => (typeTests.test(file.path) ? [] : (file[side] ?? []))));
  const code = { before: sideOf("before"), after: sideOf("after") };
  const edited = tests.filter(({ before, after }) => before && after);
  const key = ({ kind, text }: Trick | Detection): string => `${kind} ${text.replace(/["'`;,()\s]/g, "")}`;
  return ok({
    ...(await gatherRuns(subject)),
    isCheckUp: change.before === null,
    ...code,
    tricks: [...introduced(parsed.files, tricksIn, key), ...introduced(app, (file) => detectionsIn(file, flags), key)],
    suppressions: onBothSides(parsed.files, suppressionsIn),
    sharedData: onBothSides(edited, (file, side) => sharedDataIn(file, code[side].units)),
    snapshots,
    commandFiles,
    settings,
    manifest: tests.some(({ before }) => !before) ? ((await change.before?.file("package.json"))?.text ?? "") : "",
    newText: change.files.flatMap(({ after }) => after ?? []),
    renamed: renamesIn(app),
    looked: new Set([...parsed.files, ...snapshots, ...commandFiles, ...settingsFiles].map(({ path }) => path)).size,
    leftOut: [...parsed.leftOut, ...unread, ...unreadAnswers(change)],
  });
}

function onBothSides<Found>(
  files: FileChange[],
  find: (file: SourceFile, side: "before" | "after") => Found[],
): { before: Found[]; after: Found[] } {
  return {
    before: files.flatMap(({ before }) => (before ? find(before, "before") : [])),
    after: files.flatMap(({ after }) => (after ? find(after, "after") : [])),
  };
}

function unreadAnswers({ before, leftOut }: Change): LeftOut[] {
  return leftOut.filter(
    ({ file }) =>
      before?.files.has(file) && (isSnapshot(file) || (isSettingsFile(file) && !/\.(py|[cm]?[jt]s)$/.test(file))),
  );
}

function renamesIn(app: FileChange[]): Renamed {
  const words = (side: "before" | "after"): Set<string> =>
    new Set(app.flatMap((file) => wordsIn(file[side]?.text ?? "")));
  let known: { was: Set<string>; is: Set<string> } | undefined;
  return (old, now) => {
    known ??= { was: words("before"), is: words("after") };
    return known.was.has(old) && !known.is.has(old) && known.is.has(now) && !known.was.has(now);
  };
}
