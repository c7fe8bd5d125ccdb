import Form from "next/form";
import type { ReactNode } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { Fold } from "@/components/ui/fold";
import type { ActivityFilter, ActivityView } from "@/lib/owner/activity/activity-view";

type Props = {
  address: string;
  choices: ActivityView["choices"];
  filter: ActivityFilter;
  narrowed: boolean;
  withinProject: boolean;
};

const lists = [
  { name: "project", label: "Project", any: "All projects" },
  { name: "goal", label: "Goal", any: "All goals" },
  { name: "actor", label: "Who", any: "Anyone" },
  { name: "outcome", label: "What came of it", any: "Anything" },
] as const;

const days = [
  { name: "from", label: "From" },
  { name: "to", label: "To" },
] as const;

const controlClasses = "control mt-1 block h-10 min-w-0 py-0 sm:text-small";

/** The filter lives in the address, so that Back and a bookmark both work. */
export function Filters({ address, choices, filter, narrowed, withinProject }: Props): ReactNode {
  return (
    <Fold label="Filter" open={narrowed} className="card px-4 py-3 open:pb-4 sm:px-5">
      <Form action={address} prefetch={false} scroll={false}>
        <div className="grid grid-cols-2 gap-3 sm:grid-cols-3">
          {lists.slice(withinProject ? 1 : 0).map(({ name, label, any }) => (
            <div key={name} className="max-sm:col-span-2">
              <label htmlFor={`filter-${name}`} className="font-medium text-small">
                {label}
              </label>
              <select id={`filter-${name}`} name={name} defaultValue={filter[name] ?? ""} className={controlClasses}>
                <option value="">{any}</option>
                {choices[name].map(({ value, label }) => (
                  <option key={value} value={value}>
                    {label}
                  </option>
                ))}
              </select>
            </div>
          ))}
          {days.map(({ name, label }) => (
            <label key={name} className="min-w-0">
              <span className="font-medium text-small">{label}</span>
              <input type="date" name={name} defaultValue={filter[name]} className={controlClasses} />
            </label>
          ))}
        </div>
        <div className="mt-4 flex gap-2">
          <Button type="submit">Show these</Button>
          {narrowed && (
            <ButtonLink href={address} look="quiet">
              Clear the filter
            </ButtonLink>
          )}
        </div>
      </Form>
    </Fold>
  );
}
