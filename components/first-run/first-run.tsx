import { Check, Play, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { startPracticeAction } from "@/app/start/actions";
import { BuilderForm } from "@/components/builder/builder-form";
import { Computer } from "@/components/settings/computer";
import { ActionButton } from "@/components/ui/action-button";
import { ButtonLink } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { Reveal } from "@/components/ui/reveal";
import { Section } from "@/components/ui/section";
import type { SetUpView } from "@/lib/owner/projects/views/set-up";
import { billingSentence } from "@/lib/wording/goals/spend";

export function FirstRun({
  setUp: { builders, computer },
  appChanges,
}: {
  setUp: SetUpView;
  appChanges: string;
}): ReactNode {
  const builder = builders.connected;
  const lacksEssential = computer?.some(({ essential, present }) => essential && !present);
  const thisComputer = (
    <Section title="This computer">
      <Computer requirements={computer} />
    </Section>
  );
  return (
    <div className="mx-auto max-w-2xl space-y-12 sm:pt-6">
      <header>
        <h1 className="font-semibold text-display">
          Say what you want.
          <br />
          <span className="text-soft">See proof that it works.</span>
        </h1>
        <p className="mt-4 text-heading text-soft">
          An AI builder does the work in a copy of your app. Wheelhouse checks each try. {appChanges}
        </p>
      </header>
      {lacksEssential && thisComputer}
      <ol className="card divide-y">
        <Step number={1} title="Watch it work">
          <p className="text-soft">
            A scripted builder changes a small bakery shop, and makes mistakes. Real checks catch them. It is free, and
            needs no key.
          </p>
          <ActionButton action={startPracticeAction} look={builder ? "secondary" : "primary"} icon={<Play />}>
            Try the practice project
          </ActionButton>
        </Step>
        <Step number={2} title={builder ? "A builder is connected" : "Connect a builder"} done={builder !== null}>
          {builder ? (
            <p role="status" className="text-soft">
              {billingSentence({ kind: "connected" }, builder)}{" "}
              <Link href="/settings" className="link">
                Change it in Settings
              </Link>
            </p>
          ) : (
            <>
              <p className="text-soft">The builder is the AI that does the work. You bring your own account.</p>
              <Reveal label="Choose a builder">
                <BuilderForm {...builders} />
              </Reveal>
            </>
          )}
        </Step>
        <Step number={3} title="Add your app">
          <p className="text-soft">Bring an app that you have, or start from nothing but an idea.</p>
          <ButtonLink href="/projects/new" look={builder ? "primary" : "secondary"}>
            <Plus /> New project
          </ButtonLink>
        </Step>
      </ol>
      <p className="text-soft">
        Did you use Wheelhouse on another computer?{" "}
        <Link href="/settings/restore" className="link">
          Restore a backup
        </Link>
      </p>
      {!lacksEssential && thisComputer}
    </div>
  );
}

type StepProps = { number: number; title: string; done?: boolean; children: ReactNode };

function Step({ number, title, done, children }: StepProps): ReactNode {
  return (
    <li className="p-5 sm:p-6">
      <div className="flex items-center gap-3">
        <span
          aria-hidden="true"
          className={`grid size-7 shrink-0 place-items-center rounded-full font-semibold text-caption ${done ? "bg-good-wash text-good" : "bg-accent-wash text-accent"}`}
        >
          {done ? <Check className="size-4" /> : number}
        </span>
        <h2 className="font-semibold text-heading">{title}</h2>
      </div>
      <div className="mt-2 space-y-4 sm:mt-1 sm:pl-10">{children}</div>
    </li>
  );
}
