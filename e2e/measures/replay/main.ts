// `npm run measure -- replay`: how often the blocking gates would have stopped a real project's own commits.
import { parseArgs } from "node:util";
import { withThrowAwayFolder } from "../../../lib/checkout/with-throw-away-folder";
import { describeBadFlag } from "../../../lib/cli/bad-flag";
import { exitCodes, giveUp, print, refuse } from "../../../lib/cli/output";
import { printable, printableJson, printableLine } from "../../../lib/cli/results/check-printable";
import { whenAskedToStop } from "../../../lib/cli/stop-request";
import { unexpected } from "../../../lib/domain/problem";
import { openHistory } from "./open-history";
import { type Replayed, replay } from "./replay";
import { type Alarm, alarmsOf, type Tally, tally } from "./tally";

const usage = "The form is: npm run measure -- replay REPOSITORY [--commits 100] [--json]";
const options = { commits: { type: "string", default: "100" }, json: { type: "boolean" } } as const;
const json = process.argv.includes("--json");
const stop = new AbortController();

// npm starts a script in the package's folder, and a relative path means the one that it was typed in.
process.chdir(process.env.INIT_CWD ?? ".");
whenAskedToStop().then(() => stop.abort());
process.exitCode = await withThrowAwayFolder(main).catch((error) => {
  const badFlag = describeBadFlag(error);
  if (badFlag) return refuse({ ...badFlag, next: usage }, json);
  const stopped = { cause: "The replay was stopped.", next: "Run it again." };
  return giveUp(stop.signal.aborted ? stopped : unexpected(error).problem, json);
});

async function main(root: string): Promise<number> {
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const [source, ...extra] = positionals;
  if (source === undefined || extra.length > 0) return refuse({ cause: "Name one repository.", next: usage }, json);
  if (!/^[1-9]\d{0,5}$/.test(values.commits))
    return refuse({ cause: `"${values.commits}" is not a number of commits.`, next: usage }, json);
  const history = await openHistory(source, Number(values.commits), root);
  if (!history.ok) return refuse(history.problem, json);

  const onCommit = (replayed: Replayed): void => {
    if (!json) for (const alarm of alarmsOf(replayed)) print(describe(alarm));
  };
  const replayed = await replay(history.value, { root, signal: stop.signal, onCommit });
  if (!replayed.ok) return giveUp(replayed.problem, json);
  const totals = tally(replayed.value);
  print(json ? printableJson({ ...totals, alarms: replayed.value.flatMap(alarmsOf) }) : summarise(totals));
  return exitCodes.good;
}

function describe({ commit, subject, gate, status, rule, standing, file, line, headline, detail }: Alarm): string {
  const place = [file, line].filter(Boolean).join(":");
  const heading = [commit.slice(0, 10), gate, status, rule, standing, place].filter(Boolean).join("  ");
  const body = printable([`Commit: ${subject}`, headline, detail].filter(Boolean).join("\n"));
  return `${printableLine(heading)}\n${body.replace(/^/gm, "    ")}\n`;
}

function summarise({ commits, stopped, forOwnerOnly, couldNotCheck, gates }: Tally): string {
  const row = (name: string, cells: (string | number)[]): string =>
    name.padEnd(16) + cells.map((cell) => String(cell).padStart(17)).join("");
  return [
    `Commits: ${commits}`,
    `Stopped: ${stopped}, of which only for the owner: ${forOwnerOnly}`,
    `Could not check: ${couldNotCheck}`,
    "",
    row("Gate", ["applied", "stopped", "only for owner", "could not check"]),
    ...Object.entries(gates).map(([id, each]) =>
      row(id, [each.applied, each.stopped, each.forOwnerOnly, each.couldNotCheck]),
    ),
  ].join("\n");
}
