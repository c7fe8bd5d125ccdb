import { isUnderWay } from "../../../domain/live/release";
import { listReleases } from "../../../store/live/releases";
import { releaseStatus } from "../../../wording/live/release-status";
import type { ListRow } from "../../rows";
import { viewChannels } from "../../settings/views/channels";
import { problemRows } from "./problem-rows";

/** For Home: releases that did not simply go well, problems of a live site, and notices that do not get through. */
export async function liveRows(names: Map<string, string>): Promise<ListRow[]> {
  const [releases, problems, { slack, email }] = await Promise.all([
    listReleases({ seen: false }),
    problemRows(names),
    viewChannels(),
  ]);
  const row = (projectId: string, status: ListRow["status"]): ListRow => ({
    href: `/projects/${projectId}/live`,
    context: names.get(projectId),
    title: "Your live site",
    status,
    scripted: false,
  });
  const unsent = (slack?.problem ?? email?.problem)?.cause;
  const rows = [
    ...releases
      .filter((release) => !isUnderWay(release))
      .map((release) => row(release.projectId, releaseStatus(release))),
    ...problems,
  ].filter(({ href }, index, all) => all.findIndex((other) => other.href === href) === index);
  if (!unsent) return rows;
  const status = { tone: "attention", label: "Needs a fix", sentence: unsent } as const;
  return [...rows, { href: "/settings#notices", title: "A notice did not reach you", status, scripted: false }];
}
