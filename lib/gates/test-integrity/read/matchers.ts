import type { Claim } from "./types";

export type Meaning = Pick<Claim, "relation" | "negated" | "implied" | "part"> & { takes: number };

/** Matchers of every library, in lower case and without `to`, `be`, `is`, `have`, `assert` and `not`. */
const meanings: [RegExp, Meaning][] = [
  [
    /^(|(deep)?(strict)?(deep)?equals?|eql?s?|(strict)?same|(dict|list|set|tuple|sequence|multiline|json)equal)$/,
    { relation: "equal", takes: 1 },
  ],
  [/^(null|none)$/, { relation: "equal", implied: "#null", takes: 0 }],
  [/^undefined$/, { relation: "equal", implied: "#undefined", takes: 0 }],
  [/^defined$/, { relation: "equal", implied: "#undefined", negated: true, takes: 0 }],
  [/^true$/, { relation: "equal", implied: "#true", takes: 0 }],
  [/^false$/, { relation: "equal", implied: "#false", takes: 0 }],
  [/^length(of)?$/, { relation: "equal", part: "length", takes: 1 }],
  [/^(beencalledtimes|calledtimes|callcount)$/, { relation: "equal", part: "calls", takes: 1 }],
  [/^(been)?calledonce$/, { relation: "equal", part: "calls", implied: "#1", takes: 0 }],
  [/^(been)?called$/, { relation: "called", takes: 0 }],
  [/called\w*with|^anycall$/, { relation: "equal", part: "arguments", takes: 20 }],
  [/^(closeto|approximately|almostequals?)$/, { relation: "close", takes: 1 }],
  [
    /^(contains?(equal)?|includes?|match(es|object)?|regex|in|has|like|partialdeepstrictequal)$/,
    { relation: "contains", takes: 1 },
  ],
  [/^textcontent$/, { relation: "contains", part: "textContent", takes: 1 }],
  [/^(matchtypeof|extend|equaltypeof|assignableto)$/, { relation: "type", takes: 1 }],
  [/^(own)?property$/, { relation: "contains", takes: 2 }],
  [/^(greater(than)?(or)?(equal)?|above|(at)?least|gte?)$/, { relation: "above", takes: 1 }],
  [/^(less(than)?(or)?(equal)?|below|(at)?most|lte?)$/, { relation: "below", takes: 1 }],
  [/^(ok|truthy|exists?|inthedocument)$/, { relation: "truthy", takes: 0 }],
  [/^falsy$/, { relation: "truthy", negated: true, takes: 0 }],
  [/^(instance(of)?|type(of)?|an?)$/, { relation: "type", takes: 1 }],
  [/^(throws?(error|async)?|rejects?|rejected(with)?)$/, { relation: "throws", takes: 2 }],
  [/^(raises|warns)(regexp?|message)?$/, { relation: "throws", takes: 2 }],
  [/snapshot$/, { relation: "snapshot", takes: 2 }],
  [/^(fail|unreachable)$/, { relation: "fail", takes: 0 }],
  [/^(if)?err(or)?$/, { relation: "no-error", takes: 0 }],
];

export function meaningOf(matcher: string): Meaning {
  const words = matcher
    .replace(/([a-z])([A-Z])/g, "$1_$2")
    .toLowerCase()
    .split("_");
  const core = words.filter(
    (word, index) => !/^(be|is|have|assert|not|does)$/.test(word) && (word !== "to" || index > 0),
  );
  const meaning = meanings.find(([pattern]) => pattern.test(core.join("")))?.[1] ?? { relation: "other", takes: 20 };
  return { ...meaning, negated: words.includes("not") !== (meaning.negated ?? false) };
}
