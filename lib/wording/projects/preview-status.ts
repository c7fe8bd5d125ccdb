import { limits } from "../../domain/goals/limits";
import type { PreviewPhase, PreviewState, StopCause } from "../../domain/projects/preview";
import type { Tone } from "../activity/event-sentence";
import { count } from "../count";

export type PreviewStatus = { tone: Tone | null; title: string; sentence: string | null };

export const phaseSentences: Record<PreviewPhase, string> = {
  copy: "We are making the copy.",
  services: "We are getting a stand-in for its database. This takes a minute, and happens only once.",
  install: "We are setting up its outside parts.",
  build: "We are putting the app together.",
  start: "We are waiting for its first page.",
};

/** Where a copy keeps what is saved in it. */
export type CopyData = "own" | "stand-in" | "live";

const dataSentences: Record<CopyData, string> = {
  own: "It is a copy with test data. Your own app does not change.",
  "stand-in": "Its data is in a stand-in, not in your live database.",
  live: "It has no stand-in. What you save in it can change your live data, and stays when the copy stops.",
};

const stopCauses: Record<StopCause, string> = {
  owner: "You stopped it.",
  time: `Its ${limits.previewMinutes} minutes were up.`,
  "work-changed": "It was out of date, as there is a newer version.",
  "settings-changed": "It was out of date, as you changed the project’s settings.",
  "made-room": `Only ${count(limits.previewsAtOnce, "copy", "copies")} can run at once, and it was the oldest.`,
  "shut-down": "Wheelhouse was closed.",
};

export function previewStatus(state: PreviewState | null, isWork: boolean, data: CopyData): PreviewStatus {
  switch (state?.kind) {
    case undefined:
      return {
        tone: null,
        title: isWork ? "Use it yourself before you add it" : "Use your app as a visitor would",
        sentence: isWork
          ? "We start a copy of your app with this work in it. Your own app does not change."
          : "We start a copy of your app as it was last saved. Your own app does not change.",
      };
    case "starting":
      return { tone: "working", title: "The copy is starting.", sentence: phaseSentences[state.phase] };
    case "live":
      return {
        tone: "good",
        title: "The copy is ready to try.",
        sentence: `${dataSentences[data]} What needs a site that you have not allowed may show an error.`,
      };
    case "failed":
      return { tone: "bad", title: "The copy is not running.", sentence: "Your own app did not change." };
    case "stopped":
      return {
        tone: "neutral",
        title: "The copy has stopped.",
        sentence: `${stopCauses[state.cause]} Your own app did not change.`,
      };
  }
}
