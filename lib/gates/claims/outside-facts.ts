import type { Finding } from "../../domain/gates/verdict";
import { oneOf } from "../../domain/one-of";
import { quoted } from "../../wording/count";

const number = String.raw`\d+(?:,\d{3})*(?:\.\d+)?`;

const forms: Record<string, RegExp> = {
  address: oneOf(
    /\bhttps?:\/\/(?!localhost|127\.)[^\s<>"'`)]*[\w/]/gi,
    /\b[\w.+-]+@[\w-]+(?:\.[\w-]+)+/gi,
    /\b(?:[a-z\d-]+\.)+(?:com|org|net|io|dev|gov|co\.uk)\b/gi,
  ),
  price: new RegExp(String.raw`[$€£¥₹] ?${number}|\b${number} ?(?:USD|EUR|GBP|dollars|euros|pounds|%|percent)`, "gi"),
  version: /\b(?:version |v)\d+(?:\.\d+)*\b|\b\d+\.\d+\.\d+\b(?!\.\d)/gi,
};

const mostFacts = 5;

/** Addresses, prices and versions that the builder states, and that neither the owner nor the app had given it. */
export function outsideFacts(summary: string, known: string): Finding[] {
  const lowered = known.toLowerCase();
  const amounts = new Set(known.match(new RegExp(number, "g"))?.map(amountOf));
  const isKnown = (kind: string, fact: string): boolean =>
    kind === "price"
      ? amounts.has(amountOf(fact))
      : lowered.includes(fact.toLowerCase().replace(/^(version |v(?=\d)|https?:\/\/)/, ""));
  return Object.entries(forms)
    .flatMap(([kind, form]) =>
      [...new Set(summary.match(form))].filter((fact) => !isKnown(kind, fact)).map((fact) => ({ kind, fact })),
    )
    .slice(0, mostFacts)
    .map(({ kind, fact }) => ({
      file: null,
      line: null,
      rule: `unverified-${kind}`,
      headline: `The builder states ${quoted(fact)}. That did not come from you, and nobody has checked it.`,
      detail: "Unverified: it is in neither the goal nor the changed files as they were.",
    }));
}

function amountOf(text: string): number {
  return Number(text.replace(/[^\d.]/g, ""));
}
