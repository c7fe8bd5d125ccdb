import type { ReactNode } from "react";
import { catchUpAction, finishRestoreAction, putFileBackAction } from "@/app/settings/restore/actions";
import { ActionButton } from "@/components/ui/action-button";
import { ActionForm } from "@/components/ui/action-form";
import { ButtonLink } from "@/components/ui/button";
import { FileButton } from "@/components/ui/file-button";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import type { RestoredView } from "@/lib/owner/backup/view";
import { Sentences } from "./backup-account";

export function Restored({ view: { when, needed, behind, links } }: { view: RestoredView }): ReactNode {
  const isWhole = needed.length + behind.length === 0;
  return (
    <div className="space-y-6">
      <div role="status">
        <Notice tone="good" title={`Your backup is restored. It is from ${when}.`}>
          {links.length > 0 && (
            <>
              <p>These links lead out of their app, so we did not make them again:</p>
              <Sentences sentences={links} />
            </>
          )}
        </Notice>
      </div>
      {!isWhole && (
        <Section title="Still missing" lead="Each leaves this list once it is back.">
          <ul className="card divide-y">
            {needed.map(({ sentence, page, action, file }) => (
              <Item key={sentence} sentence={sentence}>
                {file && (
                  <ActionForm action={putFileBackAction} fields={{ file }}>
                    <FileButton name="content">
                      Choose your copy <span className="sr-only">{sentence}</span>
                    </FileButton>
                  </ActionForm>
                )}
                <ButtonLink href={page}>
                  {action} <span className="sr-only">{sentence}</span>
                </ButtonLink>
              </Item>
            ))}
            {behind.map(({ projectId, branch, sentence, canCatchUp }) => (
              <Item key={projectId + branch} sentence={sentence}>
                {canCatchUp && (
                  <ActionButton action={catchUpAction} fields={{ projectId, branch }}>
                    Add them to my folder
                  </ActionButton>
                )}
              </Item>
            ))}
          </ul>
        </Section>
      )}
      <ActionButton action={finishRestoreAction} look={isWhole ? "primary" : "secondary"}>
        {isWhole ? "Go to my projects" : "Go on without these"}
      </ActionButton>
    </div>
  );
}

function Item({ sentence, children }: { sentence: string; children: ReactNode }): ReactNode {
  return (
    <li className="relative flex flex-wrap items-center justify-between gap-3 px-5 py-4">
      <p className="min-w-0 grow basis-64">{sentence}</p>
      <div className="flex flex-wrap items-start gap-3">{children}</div>
    </li>
  );
}
