import { groupBy } from "../../analysis/group-by";
import type { Finding } from "../../domain/gates/verdict";
import { count } from "../../wording/count";
import { conclude, headlineOf } from "../conclude";
import type { Judgement } from "../gate";
import type { Concern } from "./types";
import type { VettedChange } from "./vet-change";

const standings: Partial<Record<Concern["weight"], Finding["standing"]>> = { doubt: "for-owner", note: "minor" };

/** What is true of the registry, and not of one package, is said once. */
const saidOnce: Record<string, string | undefined> = {
  "flaws-unknown":
    "We could not look up known flaws in some outside parts. The site that they come from does not list them.",
  "age-unknown": "We could not learn how old some outside parts are. The site that they come from does not say.",
};

export function judgePackages({ concerns, direct, transitive, leftOut }: VettedChange): Judgement {
  const weighing = (weight: Concern["weight"]): Finding[] =>
    findingsOf(concerns.filter((each) => each.weight === weight));
  const [refusals, unchecked] = [weighing("refusal"), weighing("unchecked")];
  const parts = count(direct, "outside part");
  const passed =
    transitive === 0
      ? `We checked ${parts}, and found nothing wrong.`
      : `We checked ${parts} that your app names, and ${count(transitive, "more", "more")} that its parts need. We found nothing wrong.`;
  const judgement = conclude(
    { findings: [...refusals, ...weighing("doubt"), ...weighing("note")], looked: direct + transitive, leftOut },
    { passed, nothingToCheck: "There is no new outside part to check." },
  );
  if (unchecked.length === 0) return judgement;
  if (refusals.length > 0) return { ...judgement, findings: [...judgement.findings, ...unchecked] };
  // Were this a failure of doubts alone, the owner's yes to those would let the unchecked packages in.
  return {
    status: "could-not-check",
    headline: headlineOf(unchecked),
    findings: [...unchecked, ...judgement.findings],
    leftOut,
  };
}

function findingsOf(concerns: Concern[]): Finding[] {
  const sentenceOf = ({ weight, kind, headline }: Concern): string => (weight === "note" && saidOnce[kind]) || headline;
  const groups = groupBy(concerns, (each) => (each.weight === "note" ? "" : each.ecosystem) + sentenceOf(each));
  return [...groups.values()].map((all) => {
    const [first] = all;
    const { kind, weight, ecosystem, name, file, line, detail, fix } = first;
    const others = [...new Set(all.map((each) => each.name))].slice(1);
    const moreDetail =
      others.length > 0
        ? ` Likewise ${others.slice(0, 30).join(", ")}${others.length > 30 ? ` and ${others.length - 30} more` : ""}.`
        : "";
    return {
      file,
      line,
      rule: `${kind}#${ecosystem}:${name}`,
      headline: sentenceOf(first),
      detail: detail + moreDetail,
      fix,
      standing: standings[weight],
    };
  });
}
