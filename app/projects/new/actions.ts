"use server";

import { z } from "zod";
import { requireOwner } from "@/app/authenticate";
import { type FormOutcome, goTo, readForm } from "@/app/forms";
import type { Result } from "@/lib/domain/problem";
import { type BrowsedFolder, browseFolders } from "@/lib/owner/projects/new/browse-folders";
import { createProject, type NewProject } from "@/lib/owner/projects/new/create-project";

export async function createProjectAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { from, name, path, address } = readForm(form, {
    from: z.enum(["web-app", "website", "folder", "git"]),
    name: z.string(),
    path: z.string(),
    address: z.string(),
  });
  const request: NewProject =
    from === "folder" || from === "git" ? { kind: from, path, address } : { kind: "starter", starter: from, name };
  return goTo(await createProject(request), ({ id }) => `/projects/${id}`);
}

export async function browseFoldersAction(path?: string): Promise<Result<BrowsedFolder>> {
  await requireOwner();
  return browseFolders(z.string().optional().parse(path));
}
