import { ArrowLeft, ArrowRight, Download, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { checkLogAction } from "@/app/activity/actions";
import { ActionButton } from "@/components/ui/action-button";
import { ButtonLink, buttonClasses } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { Empty } from "@/components/ui/section";
import type { ActivityFilter, ActivityView } from "@/lib/owner/activity/activity-view";
import { Entries } from "./entries";
import { Filters } from "./filters";

type Props = { view: ActivityView; filter: ActivityFilter; withinProject?: boolean };

const downloads = [
  { format: "csv", label: "Spreadsheet" },
  { format: "json", label: "Data file" },
];

export function Activity({ view, filter, withinProject = false }: Props): ReactNode {
  const address = withinProject ? `/projects/${filter.project}/activity` : "/activity";
  const chosen = { ...filter, cursor: undefined, ...(withinProject && { project: undefined }) };
  const narrowed = query(chosen) !== "";
  if (view.entries.length === 0 && !narrowed && !filter.cursor && !view.damage)
    return <Empty>Nothing has happened yet. Each thing that you or the builder does will be listed here.</Empty>;
  return (
    <div className="space-y-5">
      {view.damage && (
        <Notice tone="bad" title="This is not all that happened.">
          <p>{view.damage}</p>
        </Notice>
      )}
      <div className="flex flex-wrap items-start gap-x-1 gap-y-2">
        <div className="mr-auto has-[[role=alert]]:w-full has-[[role=status]>*]:w-full">
          <ActionButton action={checkLogAction} icon={<ShieldCheck />}>
            Check the log
          </ActionButton>
        </div>
        <div className="flex flex-wrap max-sm:-ml-2.5 sm:-mr-2.5">
          {downloads.map(({ format, label }) => (
            <a
              key={format}
              href={`/activity/download?${query({ ...filter, cursor: undefined, format })}`}
              download
              className={buttonClasses("quiet")}
            >
              <Download />
              <span className="sr-only">Download:</span> {label} ({format.toUpperCase()})
            </a>
          ))}
        </div>
      </div>
      {/* The key empties the boxes when the filter is cleared. */}
      <Filters
        key={query(chosen)}
        address={address}
        choices={view.choices}
        filter={filter}
        narrowed={narrowed}
        withinProject={withinProject}
      />
      {view.entries.length > 0 ? (
        <Entries entries={view.entries} withinProject={withinProject} />
      ) : !narrowed && !filter.cursor ? (
        <Empty>No entry is left.</Empty>
      ) : (
        <Empty>
          Nothing matches.{" "}
          <Link href={address} className="link">
            Show it all
          </Link>
        </Empty>
      )}
      {(filter.cursor || view.next) && (
        <nav aria-label="Pages" className="flex gap-3">
          {filter.cursor && (
            <ButtonLink href={`${address}?${query(chosen)}`}>
              <ArrowLeft /> Newest
            </ButtonLink>
          )}
          {view.next && (
            <ButtonLink href={`${address}?${query({ ...chosen, cursor: view.next })}`} className="ml-auto">
              Older <ArrowRight />
            </ButtonLink>
          )}
        </nav>
      )}
    </div>
  );
}

function query(values: Record<string, string | number | undefined>): string {
  const given = Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return new URLSearchParams(given).toString();
}
