import type { ReactNode } from "react";
import { BuilderWords } from "@/components/ui/builder-words";
import { Details } from "@/components/ui/fold";
import { Link } from "@/components/ui/link";
import { ToneIcon } from "@/components/ui/tone";
import type { ActivityEntry, ActivitySubject } from "@/lib/owner/activity/activity-view";
import { dayWords, timeWords } from "@/lib/owner/when-words";

type Props = { entries: ActivityEntry[]; withinProject: boolean };

/** The day and the goal are said once for each run of entries that share them. */
export function Entries({ entries, withinProject }: Props): ReactNode {
  return (
    <div className="card divide-y overflow-hidden">
      {runs(entries).map(({ first, rest }) => (
        <div key={first.id}>
          <h2 className="flex flex-wrap items-baseline gap-x-3 border-b bg-sunken/60 px-4 py-2 text-small sm:px-5">
            {first.project && !(withinProject && first.goal) && <PlaceLink place={first.project} under="projects" />}
            {first.goal && <PlaceLink place={first.goal} under="goals" />}
            {!first.project && <span className="font-semibold">All projects</span>}
            <span className="text-soft sm:ml-auto">{dayWords(first.at)}</span>
          </h2>
          <ol className="px-4 py-2 text-small sm:px-5">
            {[first, ...rest].map((entry, index, all) => (
              <Entry key={entry.id} entry={entry} sameTime={entry.when === all[index - 1]?.when} />
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}

function Entry({ entry, sameTime }: { entry: ActivityEntry; sameTime: boolean }): ReactNode {
  const { id, at, tone, sentence, builderSaid, details } = entry;
  return (
    <li className="flex gap-3 py-1.5">
      {tone === "neutral" ? (
        <span className="mx-1 mt-1.5 size-2 shrink-0 rounded-full border-[1.5px] border-edge" />
      ) : (
        <ToneIcon tone={tone} className="mt-0.5 size-4" />
      )}
      <div className="flex min-w-0 grow flex-wrap items-start gap-x-3 gap-y-1">
        <p>{sentence}</p>
        {builderSaid && (
          <div className="w-full">
            <BuilderWords scripted={false} verb="asks">
              {builderSaid}
            </BuilderWords>
          </div>
        )}
        <Details
          text={details && `${details}\n(entry ${id})`}
          className="-my-0.5 *:font-normal open:mb-1 open:w-full"
        />
      </div>
      <time
        dateTime={at.toISOString()}
        className={sameTime ? "sr-only" : "shrink-0 pt-0.5 text-caption text-soft tabular-nums"}
      >
        {timeWords(at)}
      </time>
    </li>
  );
}

function PlaceLink({ place: { id, name }, under }: { place: ActivitySubject; under: "projects" | "goals" }): ReactNode {
  if (id === null) return <span className="text-soft">{name}</span>;
  return (
    <Link
      href={`/${under}/${id}`}
      dir="auto"
      className={`min-h-6 rounded hover:underline ${under === "projects" ? "font-semibold" : ""}`}
    >
      {name}
    </Link>
  );
}

type Run = { first: ActivityEntry; rest: ActivityEntry[] };

function runs(entries: ActivityEntry[]): Run[] {
  const placeOf = ({ at, project, goal }: ActivityEntry): string => JSON.stringify([dayWords(at), project, goal]);
  const found: Run[] = [];
  for (const entry of entries) {
    const run = found.at(-1);
    if (run && placeOf(run.first) === placeOf(entry)) run.rest.push(entry);
    else found.push({ first: entry, rest: [] });
  }
  return found;
}
