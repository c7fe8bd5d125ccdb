import { appCode } from "../../analysis/app-code/app-code";
import type { View } from "../../analysis/app-code/view";
import { ok } from "../../domain/problem";
import { count } from "../../wording/count";
import { conclude } from "../conclude";
import { defineExamination } from "../examination";
import { type CodeGap, type GapWording, newGaps } from "../new-gaps";
import { findIgnoredSupabaseErrors } from "./ignored-supabase-errors";
import { findMissingFallbacks } from "./no-fallback";
import { findMissingTimeouts } from "./no-timeout";
import { findSwallowedErrors } from "./swallowed-errors";

type Rule = "no-timeout" | "no-fallback" | "swallowed-error" | "ignored-error";

const wording: GapWording<Rule> = {
  "no-timeout": (file) => ({
    headline: `If a service that ${file} calls is slow, your app can hang.`,
    fix: `Set a time limit on each call to an outside service in ${file}.`,
  }),
  "no-fallback": (file) => ({
    headline: `If a service that ${file} calls is down, your app has no plan for it.`,
    fix: `Make ${file} give a clear answer when a service that it calls is down.`,
  }),
  "swallowed-error": (file) => ({
    headline: `A step in ${file} can fail, and no one would know.`,
    fix: `Make ${file} report a step that fails, and not hide it.`,
  }),
  "ignored-error": (file) => ({
    headline: `When Supabase says no, ${file} goes on as if all is well.`,
    fix: `Make ${file} check each answer from Supabase for an error.`,
  }),
};

export const examination = defineExamination({
  gather: ({ change }) => ok({ code: appCode(change), isCheckUp: change.before === null }),
  judge({ code, isCheckUp }) {
    const find = (view: View): CodeGap<Rule>[] => [
      ...findMissingTimeouts(view),
      ...findMissingFallbacks(view),
      ...findSwallowedErrors(view, isCheckUp),
      ...findIgnoredSupabaseErrors(view),
    ];
    const findings = newGaps(code, find, wording).map((finding) => ({ ...finding, standing: "minor" as const }));
    const looked = code.files.filter(({ after }) => after).length;
    return conclude(
      { findings, looked, leftOut: code.leftOut },
      {
        passed: `We read ${count(looked, "file")}. We found no call with no time limit, and no hidden error.`,
        nothingToCheck: "There is no app code here for this check to read.",
      },
    );
  },
});
