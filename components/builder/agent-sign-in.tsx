import { ExternalLink, LogIn } from "lucide-react";
import type { ReactNode } from "react";
import { buttonClasses } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { ProblemNotice } from "@/components/ui/notice";
import { SubmitButton } from "@/components/ui/submit-button";
import { ToneIcon } from "@/components/ui/tone";
import { type AgentState, agents } from "@/lib/domain/builders/agent";

/** Its buttons belong to the builder's form. */
export function AgentSignIn({ state: { name, signIn } }: { state: AgentState }): ReactNode {
  const { title, account, showsCode } = agents[name];
  const isDone = signIn.stage === "idle" && signIn.isSignedIn;
  const waiting =
    signIn.stage === "waiting" && signIn.link ? "We are waiting for you to sign in." : `${title} is starting.`;
  return (
    <div className="space-y-3 rounded-lg bg-sunken p-4">
      <p role="status" className="flex gap-3 font-medium">
        <ToneIcon tone={signIn.stage === "waiting" ? "working" : isDone ? "good" : "attention"} />
        {signIn.stage === "waiting" ? waiting : isDone ? `${title} is signed in.` : `Sign in to ${title} once.`}
      </p>
      {signIn.stage === "idle" ? (
        <>
          {signIn.problem && <ProblemNotice problem={signIn.problem} />}
          <p className="text-small text-soft">You sign in on the site of your {account}. We never see your password.</p>
          {/* Enter in a box presses the first button of the form, and should connect the builder. */}
          <button type="submit" hidden />
          <SubmitButton intent="sign-in" icon={<LogIn />}>
            {isDone ? "Sign in again" : `Sign in to ${title}`}
          </SubmitButton>
        </>
      ) : (
        <>
          {signIn.link && (
            <>
              <a href={signIn.link} target="_blank" rel="noreferrer" className={buttonClasses("primary")}>
                <ExternalLink /> Open the sign-in page
              </a>
              {showsCode ? (
                <TextField
                  label="Code"
                  hint="When you have signed in, that page shows a code. Paste it here."
                  name="code"
                  spellCheck={false}
                />
              ) : (
                <p className="text-small text-soft">
                  Open it on the computer that runs Wheelhouse. Then come back here.
                </p>
              )}
            </>
          )}
          <div className="flex flex-wrap gap-3">
            {signIn.link && showsCode && <SubmitButton intent="send-code">Send the code</SubmitButton>}
            <SubmitButton intent="stop-sign-in">Stop signing in</SubmitButton>
          </div>
        </>
      )}
    </div>
  );
}
