import { lineOf } from "../../analysis/code/source-file";
import type { Finding } from "../../domain/gates/verdict";
import { quoted } from "../../wording/count";
import { digest } from "../commands/digest";
import type { Taint } from "./flow/value";
import type { SecurityFlaw } from "./rules/flaw";
import { flawWords } from "./wording";

export function findingOf({ kind, file, line, key, code, subject = "", taint }: SecurityFlaw): Finding {
  const { rule, headline, fix, detail } = flawWords[kind];
  const names = [quoted(file), quoted(subject)] as const;
  return {
    file,
    line,
    rule: `${rule}#${digest(key)}`,
    headline: headline(...names),
    fix: fix(...names),
    detail: [...(taint ? trailDetail(taint, `${file}:${line}`) : []), `${file}:${line}  ${oneLine(code)}`, detail].join(
      "\n",
    ),
  };
}

const originDetail: Record<Taint["origin"], string> = {
  input: "Input from a visitor:",
  stored: "Stored or typed data, which a visitor may have written:",
  parameter: "A parameter, which any caller may fill with a visitor's text:",
};

function trailDetail({ origin, trail }: Taint, sink: string): string[] {
  const steps = new Map<string, string>();
  for (const { path, at } of trail)
    if (!steps.has(`${path}:${lineOf(at)}`) || at.text().length < 120) steps.set(`${path}:${lineOf(at)}`, at.text());
  steps.delete(sink);
  return [
    originDetail[origin],
    ...[...steps].map(([place, code]) => `${place}  ${oneLine(code.split("\n")[0] ?? "")} ->`),
  ];
}

function oneLine(code: string): string {
  const line = code.slice(0, 1000).replace(/\s+/g, " ");
  return line.length > 160 ? `${line.slice(0, 160)}…` : line;
}
