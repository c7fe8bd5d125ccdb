export type Understood<Data> = { ok: true; data: Data } | { ok: false; sentence: string };

/** Another way to say a step, and what to replace it with to get ours. */
export type Rewording = [form: RegExp, ours: string];

/** How a line is told to be a verb's, and is read. */
export type LineForm<Data> = {
  /** Matches where such a step begins, even if more steps follow in the same text. */
  start: RegExp;
  /** Gets what follows `start`. Null leaves the line to the other verbs. */
  read: (rest: string) => Understood<Data> | null;
};

export type VerbGrammar<Data> = {
  form: LineForm<Data>;
  /** Its first words, the tidy spelling first. A slip of the hand in them gets a suggestion. */
  spellings: [string, ...string[]];
  /** For “Did you mean”. Where a line fits several verbs, `close` is suggested before `fair`, and that before `loose`. */
  rewordings: { close?: Rewording[]; fair?: Rewording[]; loose?: Rewording[] };
  /** Mends a slip that comes after the first words. */
  mendSlip?: (line: string) => string | null;
  /** In a paragraph of steps, a text that matches is a whole step, so a comma or “and” may end it. */
  isWhole?: RegExp;
  /** In a paragraph of steps, a text that matches may quote several sentences, so a full stop alone does not end it. */
  runsOn?: RegExp;
};

/** A word, and then what it is about. `purpose` completes “Say what to …”, for the word alone. */
export function wordThen<Data>(word: RegExp, purpose: string, read: LineForm<Data>["read"]): LineForm<Data> {
  return {
    start: new RegExp(String.raw`^(?:${word.source})(?:\s*:\s*|\s+|$|(?=["“]))`, "i"),
    read: (rest) => (rest === "" ? refused(`Say what to ${purpose}.`) : read(rest)),
  };
}

/** A step that is always the same few words. */
export function fixedWords(words: RegExp): LineForm<object> {
  return {
    start: new RegExp(String.raw`^(?:${words.source})(?=$|[.;。]\s)`, "i"),
    read: (rest) => (rest === "" ? understood({}) : null),
  };
}

/** “Check that”, in a sentence that also holds `mark`. Other such sentences may well be words on a page. */
export function checkThat<Data>(mark: RegExp, read: LineForm<Data>["read"]): LineForm<Data> {
  const held = mark.source.replace(/\$$/, "").replaceAll(" ", String.raw`\s+`);
  return { start: new RegExp(String.raw`^check\s+that\s+(?=.*?(?:${held}))`, "i"), read };
}

export function understood<Data>(data: Data): Understood<Data> {
  return { ok: true, data };
}

export function refused(sentence: string): Understood<never> {
  return { ok: false, sentence };
}
