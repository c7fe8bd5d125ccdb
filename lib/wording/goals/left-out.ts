import type { LeftOut } from "../../domain/gates/verdict";
import { limits } from "../../domain/goals/limits";
import { count, quoted } from "../count";

const sizeLimit = `${limits.fileBytes / 1_000_000} MB`;

const reasons: Record<LeftOut["reason"], { because: string; fix?: string }> = {
  "too-large": {
    because: `It is past our size limit of ${sizeLimit}.`,
    fix: "Split the file, or keep it out of the app.",
  },
  unreadable: { because: "We could not open it.", fix: "Let your user account read it, or keep it out of the app." },
  "not-text": { because: "It is not text." },
  garbled: { because: "It should be plain text, but it is not.", fix: "Save the file as plain UTF-8 text." },
  link: {
    because: "It points to a place outside your app.",
    fix: "Put the real file in the app, in place of the link.",
  },
  minified: { because: "It is packed too tightly to read.", fix: "Write the file out in the normal way." },
  bundle: { because: "A tool has packed it too tightly to read." },
  unparsed: { because: "It is not valid code.", fix: "Mend the file, so that it is valid code." },
  "partly-parsed": { because: "Some of it is in a form that we do not know." },
  "other-language": { because: "It is in a language that we cannot read." },
  installed: { because: "It holds what tools have made or fetched." },
};

export function leftOutSentence({ file, reason }: LeftOut): string {
  const extent = reason === "partly-parsed" ? "We checked only part of" : "We did not check";
  return `${extent} ${quoted(file)}. ${reasons[reason].because}`;
}

export function leftOutFix(reason: LeftOut["reason"]): string | undefined {
  return reasons[reason].fix;
}

/** Empty when nothing was left out. */
export function leftOutSummary([first, ...others]: LeftOut[]): string {
  if (!first) return "";
  return `${leftOutSentence(first)}${others.length > 0 ? ` We left out ${count(others.length, "more file")}.` : ""}`;
}
