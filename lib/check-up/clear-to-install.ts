import { isMinor, kindOf, type Verdict } from "../domain/gates/verdict";
import { fail, ok, type Result } from "../domain/problem";

/** In a check-up the packages are the owner's own already, so only these are worth holding back. */
const neverInstalled = /^(no-such-package|taken-down|malicious|swapped|install-script)$/;

/** Whether the verdict of the `packages` gate lets anything be installed. */
export function clearToInstall(packages: Verdict | undefined, isCheckUp: boolean): Result {
  const objections = (packages?.findings ?? []).filter((finding) =>
    isCheckUp ? neverInstalled.test(kindOf(finding)) : !isMinor(finding),
  );
  const details = objections.map(({ headline, detail }) => `${headline} ${detail}`.trim()).join("\n");
  if (!packages || (!isCheckUp && packages.status === "could-not-check")) {
    const cause = "We could not check your app's outside parts, so we did not set them up.";
    return fail(cause, objections[0]?.fix ?? "Try again later.", { details });
  }
  if (objections.length === 0) return ok();
  const cause = "An outside part of your app may not be safe, so we did not set any up.";
  return fail(cause, objections[0]?.fix ?? packages.fix, { details });
}
