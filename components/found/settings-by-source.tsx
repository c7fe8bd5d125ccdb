import type { ReactNode } from "react";
import { Fold } from "@/components/ui/fold";
import type { AppSpec } from "@/lib/domain/projects/app-spec";
import { groupSettings, listed } from "@/lib/wording/projects/app-spec";

const mostNamed = 6;

/** Only names are shown, never a value. */
export function SettingsBySource({ spec }: { spec: AppSpec }): ReactNode {
  const groups = groupSettings(spec);
  const open = groups.find(({ id }) => id === "open")?.names ?? [];
  const more = open.length - mostNamed;
  return (
    <>
      {open.length === 0 ? (
        <p>It needs none from you.</p>
      ) : (
        <p>
          Only you can give {listed([...open.slice(0, mostNamed), ...(more > 0 ? [`${more} more`] : [])])}.{" "}
          <span className="text-soft">Parts of your app may not work without {open.length > 1 ? "them" : "it"}.</span>
        </p>
      )}
      <Fold label="Where each value comes from" className="mt-1.5">
        <div className="space-y-3 text-small">
          {groups.map(({ id, title, names }) => (
            <div key={id}>
              <p className="font-medium">{title}</p>
              <p className="text-soft">{names.join(", ")}</p>
            </div>
          ))}
        </div>
      </Fold>
    </>
  );
}
