import { appCode } from "../../analysis/app-code/app-code";
import type { View } from "../../analysis/app-code/view";
import { ok } from "../../domain/problem";
import { count } from "../../wording/count";
import { conclude } from "../conclude";
import { defineExamination } from "../examination";
import { type CodeGap, newGaps } from "../new-gaps";
import { filesOnOldExpress } from "./express-version";
import { findMissingListStates } from "./list-states";
import { findUncheckedInput } from "./unchecked-input";
import { findUncheckedResponses } from "./unchecked-response";
import { findUnhandledInBrowser } from "./unhandled-in-browser";
import { findUnhandledOnServer } from "./unhandled-on-server";
import { findUnloggedFailures } from "./unlogged-failure";
import { findUnsafeRepeats } from "./unsafe-repeats";
import { findUnverifiedWebhooks } from "./unverified-webhook";
import { type Rule, wording } from "./wording";

export const examination = defineExamination({
  async gather({ change }) {
    const code = appCode(change);
    const waiting = code.files.filter(({ before, after }) =>
      [before, after].some((file) => file?.language === "script" && /\bawait\b/.test(file.text)),
    );
    // Which Express will run the code is a fact about the new version, and no setting of this gate.
    return ok({
      code,
      onOldExpress: await filesOnOldExpress(
        change.after,
        waiting.map(({ path }) => path),
      ),
    });
  },
  judge({ code, onOldExpress }) {
    const find = (view: View): CodeGap<Rule>[] => [
      ...findUnverifiedWebhooks(view),
      ...findUnsafeRepeats(view),
      ...findUncheckedInput(view),
      ...findUnhandledOnServer(view, onOldExpress.has(view.file.path)),
      ...findUnhandledInBrowser(view),
      ...findUncheckedResponses(view),
      ...findUnloggedFailures(view),
      ...findMissingListStates(view),
    ];
    const looked = code.files.filter(({ after }) => after).length;
    return conclude(
      { findings: newGaps(code, find, wording), looked, leftOut: code.leftOut },
      {
        passed: `We read ${count(looked, "file")}. We found no gap in how they cope with bad input, second clicks or steps that fail.`,
        nothingToCheck: "There is no app code here for this check to read.",
      },
    );
  },
});
