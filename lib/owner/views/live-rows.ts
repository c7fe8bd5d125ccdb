import { isUnderWay } from "../../model/release";
import { listNewFindings } from "../../store/live-problems";
import { listReleases } from "../../store/releases";
import { problemTitle } from "../../words/live/problems";
import { releaseStatus } from "../../words/live/release-status";
import { viewChannels } from "./channels";
import type { Row } from "./rows";

/** For Home: releases that did not simply go well, faults that we found on a live site, and notices that do not get through. */
export async function liveRows(names: Map<string, string>): Promise<Row[]> {
  const [releases, findings, { slack, email }] = await Promise.all([
    listReleases({ seen: false }),
    listNewFindings(new Date(0)),
    viewChannels(),
  ]);
  const row = (projectId: string, status: Row["status"]): Row => ({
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
    ...findings.map((finding) =>
      row(finding.projectId, { tone: "bad", label: "Has a problem", sentence: problemTitle(finding) }),
    ),
  ].filter(({ href }, index, all) => all.findIndex((other) => other.href === href) === index);
  if (!unsent) return rows;
  const status = { tone: "attention", label: "Needs a fix", sentence: unsent } as const;
  return [...rows, { href: "/settings#notices", title: "A notice did not reach you", status, scripted: false }];
}
