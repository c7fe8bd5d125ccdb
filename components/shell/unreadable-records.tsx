import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { ProblemNotice } from "@/components/ui/notice";
import { viewUnreadable } from "@/lib/owner/unreadable";

export async function UnreadableRecords({ projectId }: { projectId?: string }): Promise<ReactNode> {
  const problem = await viewUnreadable(projectId);
  if (!problem) return null;
  return (
    <ProblemNotice problem={problem}>
      <ButtonLink href="/settings">Open Settings</ButtonLink>
    </ProblemNotice>
  );
}
