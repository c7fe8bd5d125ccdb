import type { AppLook } from "../../domain/projects/first-page";
import type { Tone } from "../activity/event-sentence";
import { phaseSentences } from "./preview-status";

export type LookStatus = { tone: Tone; title: string; sentence: string | null };

const older = "This is of an older version. Your app has changed since we looked.";

/** Null where a failure speaks for itself. */
export function lookStatus({ phase, firstPage, problem }: AppLook, isOld: boolean): LookStatus | null {
  if (phase === "set-up") {
    const sentence = "This can take a few minutes. You can leave this page and come back.";
    return { tone: "working", title: "The builder is setting your app up.", sentence };
  }
  if (phase) return { tone: "working", title: "We are starting a copy of your app.", sentence: phaseSentences[phase] };
  if (isOld) return { tone: "attention", title: older, sentence: null };
  if (problem || firstPage?.trouble) return null;
  switch (firstPage?.state) {
    case undefined: {
      const sentence = "We can start a copy, and show you its first page. It is free, and changes nothing.";
      return { tone: "neutral", title: "We have not seen your app run yet.", sentence };
    }
    case "shows":
      return { tone: "good", title: "Your app starts, and its first page shows.", sentence: null };
    case "blank":
      return { tone: "neutral", title: "Your app’s first page is empty.", sentence: null };
    case "error":
      return { tone: "attention", title: "Your app’s first page shows an error.", sentence: null };
    case "none":
      return { tone: "neutral", title: "We found no first page to show you.", sentence: null };
  }
}
