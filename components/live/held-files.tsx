import type { ReactNode } from "react";
import { allowFileAction, holdBackAction, putBackAction } from "@/app/projects/[projectId]/live/actions";
import { ActionButton } from "@/components/ui/action-button";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Details, Fold } from "@/components/ui/fold";
import { Section } from "@/components/ui/section";
import type { HeldBack } from "@/lib/domain/live/held-back";
import type { HeldView, ReplacedView } from "@/lib/owner/live/views/held-files";
import { count, quoted } from "@/lib/wording/count";
import { heldSentence, someFiles } from "@/lib/wording/live/held-back";

const mostShown = 8;

/** What a release left out, or what stopped it. Without a `releaseId`, the list is only read. */
export function HeldFiles({ files, releaseId }: { files: HeldView[]; releaseId?: string }): ReactNode {
  if (files[0]?.why === "theirs") return <InTheWay files={files} releaseId={releaseId} />;
  const rows = (some: HeldView[]): ReactNode => (
    <ul className="space-y-2">
      {some.map((file) => (
        <Row key={file.path} sentence={heldSentence(file)}>
          {releaseId && file.leave && <span className="text-soft">It goes next time.</span>}
          {releaseId && file.leave === false && <LetItGo file={file} releaseId={releaseId} />}
        </Row>
      ))}
    </ul>
  );
  return (
    <div className="space-y-2">
      {rows(files.slice(0, mostShown))}
      {files.length > mostShown && (
        <Fold label={count(files.length - mostShown, "more file")}>{rows(files.slice(mostShown))}</Fold>
      )}
    </div>
  );
}

function Row({ sentence, children }: { sentence: string; children: ReactNode }): ReactNode {
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1">
      <span className="min-w-0 flex-1 basis-56">{sentence}</span>
      {children}
    </li>
  );
}

function LetItGo({ file: { path, why }, releaseId }: { file: HeldView; releaseId: string }): ReactNode {
  const risk =
    why === "key" || why === "settings"
      ? "Whoever gets a real key can use it, and spend your money or read your data."
      : "Anyone may then be able to read it.";
  return (
    <ConfirmButton
      action={allowFileAction}
      fields={{ releaseId, path }}
      look="quiet"
      question={`Is ${quoted(path)} safe for anyone to see?`}
      consequence={`${risk} If you are not sure, keep it back. If you say yes, it goes the next time you publish.`}
      confirmLabel="Yes, let it go online"
      cancelLabel="Keep it back"
    >
      It is not private<span className="sr-only">: {path}</span>
    </ConfirmButton>
  );
}

function InTheWay({ files, releaseId }: { files: HeldView[]; releaseId?: string }): ReactNode {
  const paths = files.map(({ path }) => path);
  return (
    <div className="space-y-3">
      <p>{someFiles(paths)}</p>
      {releaseId && files.every(({ leave }) => leave) && (
        <p className="text-soft">You said that we may replace these. Now publish again.</p>
      )}
      {releaseId && files.some(({ leave }) => leave === false) && (
        <ActionButton action={allowFileAction} fields={{ releaseId }}>
          Replace them next time, and keep copies
        </ActionButton>
      )}
      {paths.length > 5 && <Details text={paths.join("\n")} />}
    </div>
  );
}

export function AllowedFiles({ projectId, allowed }: { projectId: string; allowed: HeldBack[] }): ReactNode {
  const files = allowed.filter(({ why }) => why !== "theirs");
  if (files.length === 0) return null;
  return (
    <Section title="Files that you let go online" lead="We would have held these back.">
      <ul className="card space-y-2 p-5 text-small">
        {files.map((file) => (
          <Row key={file.path} sentence={heldSentence(file)}>
            <ActionButton action={holdBackAction} fields={{ projectId, path: file.path }} look="quiet">
              Hold it back again<span className="sr-only">: {file.path}</span>
            </ActionButton>
          </Row>
        ))}
      </ul>
    </Section>
  );
}

export function ReplacedFiles({ projectId, replaced }: { projectId: string; replaced: ReplacedView[] }): ReactNode {
  if (replaced.length === 0) return null;
  return (
    <Section title="Files that we replaced" lead="They were in your server’s folder before. We kept copies.">
      <ul className="card space-y-2 p-5 text-small">
        {replaced.map(({ id, when, paths }) => (
          <Row key={id} sentence={`${when}: ${someFiles(paths)}`}>
            <ConfirmButton
              action={putBackAction}
              fields={{ projectId, id }}
              question="Put these files back on your live site?"
              consequence="Visitors will see them at once, in place of your app’s files of the same names. Your app itself does not change."
              confirmLabel="Put them back"
              cancelLabel="Not now"
            >
              Put them back
            </ConfirmButton>
          </Row>
        ))}
      </ul>
    </Section>
  );
}
