import type { Verb } from "../verb";
import { readTime, startsWithTime } from "./read-time";
import { inSession } from "./session";

export const setClock: Verb<"set-clock", { time: string }> = {
  name: "set-clock",
  guide: {
    word: "It is",
    meaning: "Sets the clock of the page and of the app, from this step on. A sign-in from before may run out.",
    example: "It is 2031-03-16 10:00",
  },
  grammar: {
    form: {
      start: new RegExp(String.raw`^it(?:\s+is|['’]s)\s+(?:now\s+)?(?=["“]?${startsWithTime})`, "i"),
      read: readTime,
    },
    spellings: ["It is"],
    rewordings: {
      close: [[/^(?:set the (?:clock|date|time) to|(?:today|the (?:date|time)) is) (?=.*\d{4})(.+)/i, "It is $1"]],
    },
  },
  write: ({ time }) => `It is ${time}`,
  role: "prepares",
  isSafeOnLiveSite: false,
  needsAccount: () => false,
  wordsToFind: null,
  replaceTyped: null,
  run: inSession(({ time }, session) => session.setClock(time)),
};
