import type { ReactNode } from "react";
import { Picture } from "@/components/proof/picture";
import { ToneIcon } from "@/components/ui/tone";
import type { Project } from "@/lib/domain/projects/project";
import type { FoundView } from "@/lib/owner/projects/views/found";
import { lookStatus } from "@/lib/wording/projects/look-status";
import { Trouble } from "./trouble";

type Props = { project: Project; found: FoundView; sandboxMissing: boolean };

/** The app as we last saw it running. While we look again, what went wrong before is no longer news. */
export function FirstPage(props: Props): ReactNode {
  const { look, isOld } = props.found;
  const status = lookStatus(look, isOld);
  const picture = look.firstPage?.state !== "blank" && look.picture;
  return (
    <div className="flex flex-col gap-4 p-5">
      {/* It stays mounted from one state to the next, so that each is announced. */}
      <div role="status" className={status ? "flex gap-3" : "sr-only"}>
        {status ? (
          <>
            <ToneIcon tone={status.tone} />
            <div>
              <p className="font-medium">{status.title}</p>
              {status.sentence && <p className="text-small text-soft">{status.sentence}</p>}
            </div>
          </>
        ) : (
          "We met a problem with your app."
        )}
      </div>
      {!look.phase && <Trouble {...props} />}
      {picture && (
        <figure>
          <Picture
            picture={{ id: picture, label: "Your app’s first page", alt: "Your app’s first page, in our copy" }}
            size="max-h-96 w-full object-cover object-top"
          />
        </figure>
      )}
    </div>
  );
}
