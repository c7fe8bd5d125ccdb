import clsx from "clsx";
import { ShieldCheck, ShieldHalf, ShieldOff } from "lucide-react";
import type { ReactNode } from "react";
import { recheckComputerAction } from "@/app/settings/actions";
import { Exceptions } from "@/components/rules/in-force";
import { ActionButton } from "@/components/ui/action-button";
import { ButtonLink } from "@/components/ui/button";
import { Fold } from "@/components/ui/fold";
import { Section } from "@/components/ui/section";
import type { RiskRow, SafetyView } from "@/lib/owner/rules/views/safety";
import { count } from "@/lib/wording/count";

/** Gaps first. Each status has a shape of its own. */
const statuses = [
  { id: "not-available", title: "Not available here", icon: ShieldOff, text: "text-bad", fill: "bg-bad" },
  { id: "partly", title: "Partly covered", icon: ShieldHalf, text: "text-attention", fill: "bg-attention" },
  { id: "enforced", title: "Enforced", icon: ShieldCheck, text: "text-good", fill: "bg-good" },
] as const;

type Status = (typeof statuses)[number];

/** `children` say what it was worked out from. */
export function Safety({
  view: { risks, exceptions, scanners },
  children,
}: {
  view: SafetyView;
  children: ReactNode;
}): ReactNode {
  const present = statuses.filter(({ id }) => risks[id].length > 0);
  const total = Object.values(risks).flat().length;
  return (
    <>
      <section aria-label="Summary" className="card p-5 sm:p-6">
        <p className="font-semibold text-heading">
          Of {total} risks, {count(risks.enforced.length, "has", "have")} all our guards in place.
        </p>
        <p className="mt-1 text-small text-soft">{children} No guard catches everything.</p>
        <div aria-hidden="true" className="mt-4 flex gap-0.5">
          {present.flatMap(({ id, fill }) =>
            risks[id].map((risk) => <span key={risk.id} className={clsx("h-2 grow rounded-xs", fill)} />),
          )}
        </div>
        <ul className="mt-3 flex flex-wrap gap-x-6 gap-y-1 text-small">
          {present.map(({ id, title, icon: Icon, text }) => (
            <li key={id}>
              <a href={`#${id}`} className="flex min-h-6 items-center gap-1.5 rounded hover:underline">
                <Icon className={clsx("size-4", text)} /> {title}: {risks[id].length}
              </a>
            </li>
          ))}
        </ul>
      </section>
      <Exceptions exceptions={exceptions} />
      {present.map((status) => (
        <Section key={status.id} id={status.id} title={status.title}>
          <ul className="card divide-y">
            {risks[status.id].map((risk) => (
              <Risk key={risk.id} risk={risk} status={status} />
            ))}
          </ul>
        </Section>
      ))}
      <Fold label="Extra scanners (advanced)">
        <div className="space-y-3 text-small">
          <p className="text-soft">Our own checks need none of these. Each one that you install is used as well.</p>
          <ul className="grid gap-x-6 gap-y-1 sm:grid-cols-2">
            {scanners.map(({ name, installed }) => (
              <li key={name}>
                {name} <span className={installed ? "text-good" : "text-soft"}>is {!installed && "not "}installed</span>
              </li>
            ))}
          </ul>
          <ActionButton action={recheckComputerAction}>Look again</ActionButton>
        </div>
      </Fold>
    </>
  );
}

function Risk({ risk, status: { icon: Icon, text } }: { risk: RiskRow; status: Status }): ReactNode {
  const { title, protectedBy, gaps, action, alsoUsed } = risk;
  return (
    <li className={clsx("flex gap-3 px-5", gaps.length > 0 ? "py-4" : "py-3")}>
      <Icon className={clsx("mt-0.5 size-5", text)} strokeWidth={1.75} />
      <div className="flex min-w-0 grow flex-col items-start gap-x-6 gap-y-3 sm:flex-row">
        <div className="min-w-0 grow space-y-0.5">
          <h3 className="font-medium">{title}</h3>
          {protectedBy.length > 0 && (
            <p className="text-small text-soft">
              {protectedBy.join(" ")}
              {alsoUsed.length > 0 && ` We also use ${new Intl.ListFormat("en-GB").format(alsoUsed)}.`}
            </p>
          )}
          {gaps.length > 0 && (
            <p className="text-small">
              {protectedBy.length > 0 && <span className="font-medium">The gap: </span>}
              {gaps.join(" ")}
            </p>
          )}
        </div>
        {action && <ButtonLink href={action.href}>{action.label}</ButtonLink>}
      </div>
    </li>
  );
}
