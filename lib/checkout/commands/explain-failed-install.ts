import { oneOf } from "../../domain/one-of";
import type { Problem } from "../../domain/problem";
import type { ProcessResult } from "../../sandbox/types";
import { quoted } from "../../wording/count";
import { outcomeOf } from "./output/outcome-of";

type Explanation = Pick<Problem, "cause" | "next">;

const changeCommand = "Change the install command in this project's settings, then try again.";
const askMaker =
  "Show the details to whoever set up your app, or change the install command in this project's settings.";

const offline: Explanation = {
  cause: "We could not reach the site that your app's packages come from.",
  next: "Check that this computer is online, then try again.",
};

/** The first whose sign is in the output wins, so causes come before the errors that they lead to. */
const knownCauses: (Explanation & { sign: RegExp })[] = [
  {
    sign: /ENOSPC|No space left on device/,
    cause: "This computer ran out of disk space while we installed your app's packages.",
    next: "Free some space, then try again.",
  },
  {
    sign: /ensurepip is not\s+available|No module named (venv|ensurepip)/,
    cause: "The Python on this computer lacks the part that sets up packages for an app.",
    next: "Open your computer's software centre and install “python3-venv”. Then try again.",
  },
  {
    sign: /EJSONPARSE|ERR_PNPM_JSON_PARSE|TOMLDecodeError|Invalid requirement|package\.json: (Unexpected|Expected)/,
    cause: "Your app's list of packages has a mistake in it, so it cannot be read.",
    next: askMaker,
  },
  {
    sign: /OUTDATED_LOCKFILE|LOCKFILE_CONFIG_MISMATCH|lockfile needs to be updated|YN0028|changed significantly/,
    cause: "Your app's two lists of packages no longer match each other.",
    next: askMaker,
  },
  {
    sign: /EINTEGRITY|TARBALL_INTEGRITY|Integrity ?check ?failed|YN0018|DO NOT MATCH THE HASHES/i,
    cause: "One of your app's packages is not the same as when it was first added.",
    next: askMaker,
  },
  {
    sign: /Cannot resolve environment variable|Missing required environment variable|Environment variable not found/,
    cause: "Your app's install needs a setting that it was not given.",
    next: "Add the setting that the details name in this project's settings, then try again.",
  },
  {
    sign: /CERT_|SELF_SIGNED|CERTIFICATE_VERIFY_FAILED|unable to (get local issuer|verify the first) certificate/,
    cause: "This computer does not trust the site that packages come from.",
    next: "Try again on another network, or show the details to whoever runs this one.",
  },
  {
    sign: /Bad Gateway|E50[234]|FETCH_50[234]|too many 50\d|ENOTFOUND|EAI_AGAIN|ECONN(REFUSED|RESET)|ETIMEDOUT/,
    ...offline,
  },
  {
    sign: /E401|GET \S+ - 401|ENEEDAUTH|FETCH_401|401 (Unauthorized|Error)|YN0041/,
    cause: "Your app uses a private package, and we do not hand your sign-in to an install.",
    next: askMaker,
  },
  {
    sign: /error code EBADENGINE|UNSUPPORTED_ENGINE|engine "node" is incompatible|requires a different Python/,
    cause: "Your app needs a different version of Node or Python than this computer has.",
    next: "Install the version that the details name, then try again.",
  },
  {
    sign: oneOf(
      /E404|ETARGET|FETCH_404|NO_MATCHING_VERSION|No matching distribution/,
      /Couldn't find (any versions|package)/,
      /: Not found"|404 Not Found|YN0035|YN0082/,
      /error: GET \S+ - 404|No version matching/,
    ),
    cause: "Your app asks for a package, or a version of one, that does not exist.",
    next: askMaker,
  },
  {
    sign: /error code ERESOLVE|ResolutionImpossible/,
    cause: "Some of your app's packages need versions that clash with each other.",
    next: askMaker,
  },
  {
    sign: /gyp ERR!|Failed building wheel|Failed to build/,
    cause: "One of your app's packages could not be built on this computer.",
    next: askMaker,
  },
];

const missingPackage = /No matching (?:version|distribution) found for (\S+)/;

/** One sentence on why an install failed, and what to do about it. */
export function explainFailedInstall(run: ProcessResult): Explanation {
  if (run.ending === "cancelled") return { cause: "The install was stopped before it ended.", next: "Try again." };
  if (run.ending === "timed-out") {
    return {
      cause: "Installing your app's packages took too long, so we stopped it.",
      next: "Check that this computer is online, then try again. What was downloaded is kept.",
    };
  }
  if (outcomeOf(run) === "could-not-run") {
    return { cause: "A tool that installs your app's packages could not be run here.", next: changeCommand };
  }
  // pip reports an index that it cannot reach as a package that does not exist.
  if (run.unreachableHosts?.length) return offline;
  const known = knownCauses.find(({ sign }) => sign.test(run.output));
  const blamesRefusal = run.refusedHosts?.some((host) => run.output.includes(host));
  if (blamesRefusal) {
    return {
      cause: "Your app's install tried to download from a site that is not your package source.",
      next: askMaker,
    };
  }
  const missing = missingPackage.exec(run.output)?.[1]?.replace(/\.$/, "");
  if (missing)
    return {
      cause: `Your app asks for the package ${quoted(missing)}, which does not exist where your packages come from.`,
      next: askMaker,
    };
  return known
    ? { cause: known.cause, next: known.next }
    : { cause: "Your app's packages could not be installed.", next: askMaker };
}
