import { isInstalled } from "../../agents/acp/places";
import { type AgentName, agents } from "../../domain/builders/agent";
import { limits } from "../../domain/goals/limits";
import { fail, ok, type Result } from "../../domain/problem";
import { signInReplies } from "../../store/home/secrets";
import { enqueueJob, latestAgentJobs } from "../../store/jobs";
import { setSignInLink } from "../../store/settings";
import { changeSharedSetting } from "../in-person";

const isUnderWay = async (agent: AgentName): Promise<boolean> =>
  (await latestAgentJobs("sign-in-agent")).get(agent) === "under-way";

/** The worker runs the agent's own sign-in, and the page shows its link. */
export async function startSignIn(agent: AgentName): Promise<Result> {
  if (!isInstalled(agent)) return fail(`${agents[agent].title} is not installed.`, "Install it, then sign in.");
  return changeSharedSetting({ signInTo: agent }, async () => {
    if (await isUnderWay(agent)) return;
    signInReplies.write(agent, null);
    await setSignInLink(agent, null);
    await enqueueJob({ kind: "sign-in-agent", agent });
  });
}

/** The code that the maker's site showed. It goes by a private file, and never into the database. */
export async function sendSignInCode(agent: AgentName, typed: string): Promise<Result> {
  // A code has no spaces, but one that was copied across two lines does.
  const code = typed.replace(/[\s\u200b-\u200f"“”]/g, "");
  if (!/^[!-~]+$/.test(code) || code.length > limits.addressCharacters)
    return fail("That is not a sign-in code.", "Copy the whole code from the sign-in page, and paste it here.");
  if (!(await isUnderWay(agent))) return fail("That sign-in is over.", "Press the button to sign in again.");
  return ok(signInReplies.write(agent, { code }));
}

export async function stopSignIn(agent: AgentName): Promise<Result> {
  if (await isUnderWay(agent)) signInReplies.write(agent, { code: null });
  return ok();
}
