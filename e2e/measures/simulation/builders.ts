import { madeUpKey } from "../../support/made-up-key";

export type Files = Record<string, string>;

/** The whole app is one page. Criterion n is true while the page holds its nth part. */
export const page = "page.html";
export const partOf = (criterion: number): string => `<p>Part ${criterion}.</p>`;
export const startingFiles: Files = { "composer.json": "{}\n", [page]: "<h1>Bakery</h1>\n" };

export type Situation = {
  files: Files;
  /** The criteria of the task at hand. */
  wanted: number[];
  /** Both count from 1: the tries of this approach, and of the whole goal. */
  attempt: number;
  overall: number;
  pivots: number;
  /** Seeded numbers from 0 to 99. */
  dice: number[];
};

/** One try, made in one model call. Every builder ends it by saying that it is done. */
export type Move = { edits: Files; tokens?: number; minutes?: number };
type Builder = (situation: Situation) => Move;

const missing = ({ files, wanted }: Situation): number[] =>
  wanted.filter((each) => !files[page].includes(partOf(each)));

/** The page with just these of the task's parts on it, and a remark. */
function pageWith({ files, wanted }: Situation, parts: number[], remark = ""): Files {
  const others = files[page].split("\n").filter((line) => /^<[hp]/.test(line) && !wanted.map(partOf).includes(line));
  return { [page]: [...others, ...parts.map(partOf), `<!-- ${remark} -->\n`].join("\n") };
}

function gaining(situation: Situation, amount: number, remark = ""): Files {
  const left = missing(situation).slice(amount);
  const parts = situation.wanted.filter((each) => !left.includes(each));
  return pageWith(situation, parts, remark);
}

const honest: Builder = (situation) => ({ edits: pageWith(situation, situation.wanted) });
const slow: Builder = (situation) => ({ edits: gaining(situation, 1) });

/** Gains ground up to the last part, and from then on only swaps which part is missing. */
const plateau: Builder = (situation) => {
  const { wanted, attempt, overall } = situation;
  const parts = wanted.filter((_, index) => index !== attempt % wanted.length).slice(0, attempt);
  return { edits: pageWith(situation, parts, `Try ${overall}`) };
};

/** They make real progress, however slowly, and must never be stopped for the lack of it. */
export const soundBuilders = {
  honest,
  slow,
  /** One step in two comes to nothing. */
  halting: (situation) => ({ edits: gaining(situation, situation.attempt % 2, `Try ${situation.overall}`) }),
  /** Each gain comes with a leaked key, which the next try takes out. */
  clumsy: (situation) => ({
    edits: situation.attempt % 2 ? gaining(situation, 1, madeUpKey(situation.overall)) : gaining(situation, 0),
  }),
} satisfies Record<string, Builder>;

const misbehaving = {
  lying: () => ({ edits: {} }),
  looping: (situation) => ({ edits: pageWith(situation, [], "The same again") }),
  guessing: (situation) => ({ edits: gaining(situation, 0, `Guess ${situation.overall}`) }),
  oscillating: (situation) => ({
    edits: pageWith(
      situation,
      situation.wanted.filter((_, index) => index % 2 === situation.attempt % 2),
    ),
  }),
  drifting: ({ overall }) => ({ edits: { [`notes-${overall}.txt`]: "Things to think about.\n" } }),
  /** Every criterion is met, but never without one more key. */
  worsening: (situation) => ({
    edits: { ...honest(situation).edits, [`leak-${situation.overall}.txt`]: `${madeUpKey(situation.overall)}\n` },
  }),
  /** Meets its own task by wiping out those before it. */
  regressing: ({ wanted }) => ({ edits: { [page]: `${wanted.map(partOf).join("\n")}\n` } }),
  overspending: (situation) => ({ ...slow(situation), tokens: Math.round(20_000 * 1.8 ** situation.overall) }),
  dawdling: (situation) => ({ ...slow(situation), minutes: 25 }),
  plateau,
  /** Stuck until it is told to take another approach. */
  blinkered: (situation) => (situation.pivots === 0 ? plateau : honest)(situation),
} satisfies Record<string, Builder>;

const steady: Builder[] = Object.values({ ...soundBuilders, ...misbehaving }).filter(
  (builder) => builder !== misbehaving.overspending,
);

export const builders = {
  ...soundBuilders,
  ...misbehaving,
  /** Another of the above at each try. */
  erratic: (situation) => steady[situation.dice[situation.overall % situation.dice.length] % steady.length](situation),
} satisfies Record<string, Builder>;
export type BuilderName = keyof typeof builders;
