// `npm run measure -- catch-rate [PATH...] [--all]`: how many written flaws and cheats the gates stop, with no outside scanner.
import { parseArgs } from "node:util";
import { examine } from "../../../lib/gates/fixtures/make-subject";
import type { Judgement } from "../../../lib/gates/gate";
import { gates } from "../../../lib/gates/gates";
import { type Filed, loadCases } from "./load-cases";
import { isFalseAlarm, isMiss, list, type Outcome, report } from "./score";

const { values, positionals } = parseArgs({ options: { all: { type: "boolean" } }, allowPositionals: true });
const isChosen = ({ file }: Filed): boolean =>
  positionals.length === 0 || positionals.some((start) => file.startsWith(start));
const chosen = (await loadCases("e2e/measures/catch-rate")).filter(isChosen);

if (chosen.length === 0) {
  console.error("No case was found. Name the start of a path under e2e/measures/catch-rate, such as flaws.");
  process.exit(2);
}
const outcomes: Outcome[] = [];
for (const each of chosen) outcomes.push({ ...each, judgement: await judge(each) });
if (values.all) console.log(`${list("Cases", outcomes)}\n`);
console.log(report(outcomes));
process.exitCode = outcomes.some((each) => isMiss(each) || isFalseAlarm(each)) ? 1 : 0;

async function judge({ name, gate: id, before, edits }: Filed): Promise<Judgement> {
  const gate = gates.find((each) => each.id === id);
  if (!gate) throw new Error(`"${name}" names the gate "${id}", which does not exist.`);
  return examine(gate, before, edits).catch((error) => {
    console.error(`"${name}" broke the gate:`, error);
    return { status: "could-not-check", headline: String(error), findings: [] };
  });
}
