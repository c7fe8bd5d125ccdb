import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { ProblemNotice } from "@/components/ui/notice";
import { SubmitButton } from "@/components/ui/submit-button";
import { ToneIcon } from "@/components/ui/tone";
import { type AgentState, agents } from "@/lib/domain/builders/agent";
import { AgentSignIn } from "./agent-sign-in";
import { Pills } from "./pills";

export function AgentInstall({ state }: { state: AgentState }): ReactNode {
  const { title, megabytes } = agents[state.name];
  if (state.copy !== "missing") {
    const isReady = state.copy === "installed";
    return (
      <p role="status" className="flex gap-3">
        <ToneIcon tone={isReady ? "good" : "working"} />
        {isReady
          ? `${title} is installed. Its own tools are off, so it can only work through ours.`
          : `We are installing ${title}. This can take a few minutes.`}
      </p>
    );
  }
  return (
    <div className="space-y-3">
      <p>
        {state.ownerHasIt
          ? `We found ${title} on this computer, and will leave it as it is. Wheelhouse needs a copy of its own, with its tools turned off.`
          : `Wheelhouse needs its own copy of ${title}, with its tools turned off.`}{" "}
        It takes about {megabytes} MB.
      </p>
      {state.problem && <ProblemNotice problem={state.problem} />}
      <SubmitButton look="primary" intent="install" icon={<Download />}>
        Install {title}
      </SubmitButton>
    </div>
  );
}

type BillingProps = { state: AgentState; signedIn: boolean; onChange: (signedIn: boolean) => void };

export function AgentBilling({ state, signedIn, onChange }: BillingProps): ReactNode {
  const { title, account } = agents[state.name];
  return (
    <>
      <fieldset className="min-w-0">
        <legend className="mb-2 font-medium">Who is billed?</legend>
        <Pills
          name="billed"
          options={[
            ["sign-in", `My ${account}`],
            ["key", "The owner of a key"],
          ]}
          chosen={signedIn ? "sign-in" : "key"}
          onChoose={(billed) => onChange(billed === "sign-in")}
        />
        <p className="mt-2 text-small text-soft">
          {signedIn
            ? `${title} is given no key, even if this computer has one. We cannot see the cost, so the limits on tokens and time guard you. Check that your plan allows this use.`
            : `${title} uses the key below, and never your sign-in.`}
        </p>
      </fieldset>
      {signedIn && <AgentSignIn state={state} />}
    </>
  );
}
