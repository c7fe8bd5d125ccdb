import type { ReactNode } from "react";
import { saveMyChangesAction } from "@/app/goals/[goalId]/draft/actions";
import { ActionButton } from "@/components/ui/action-button";
import { Details } from "@/components/ui/fold";
import { Notice } from "@/components/ui/notice";
import type { UnsavedChanges } from "@/lib/git/unsaved-changes";
import { count, quoted } from "@/lib/wording/count";

const mostNamed = 5;
const mostListed = 200;

type Props = { projectId: string; unsaved: UnsavedChanges; children: ReactNode };

/** `children` say why it matters just now. */
export function UnsavedEdits(props: Props): ReactNode {
  const { sealed } = props.unsaved;
  return (
    <>
      <EditsToSave {...props} />
      {sealed && (
        <Notice tone="attention" title={`We cannot save edits to ${named(sealed)}.`}>
          <p>
            Your app stores such files with a tool that this computer does not have. Your edits stay in your folder. We
            build on and publish the last saved version.
          </p>
          <Details text={listed("Their filter in .gitattributes, such as Git LFS, is not installed", sealed)} />
        </Notice>
      )}
    </>
  );
}

function named(files: string[]): string {
  const names = files.slice(0, mostNamed).map((file) => quoted(file));
  if (files.length > mostNamed) names.push(count(files.length - mostNamed, "more file"));
  return new Intl.ListFormat("en-GB").format(names);
}

function EditsToSave({ projectId, unsaved, children }: Props): ReactNode {
  const { files, leftOut } = unsaved;
  if (files.length === 0) return null;
  return (
    <Notice tone="attention" title={`You have unsaved edits in ${count(files.length, "file")}.`}>
      <p>{children}</p>
      {leftOut.length > 0 && <p>Saving leaves out what looks private, or like data: {named(leftOut)}.</p>}
      <ActionButton action={saveMyChangesAction} fields={{ projectId }}>
        Save my changes first
      </ActionButton>
      <Details text={[listed("To be saved", files), listed("Left out", leftOut)].join("\n\n")} />
    </Notice>
  );
}

function listed(title: string, files: string[]): string {
  if (files.length === 0) return "";
  return [`${title}:`, ...files.slice(0, mostListed), ...(files.length > mostListed ? ["…"] : [])].join("\n");
}
