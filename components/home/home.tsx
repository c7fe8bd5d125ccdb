import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { UnreadableRecords } from "@/components/shell/unreadable-records";
import { ButtonLink } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { LinkRows } from "@/components/ui/link-rows";
import { PageHeader } from "@/components/ui/page-header";
import { Section } from "@/components/ui/section";
import { ToneIcon } from "@/components/ui/tone";
import type { HomeView } from "@/lib/owner/projects/views/home";
import type { SetUpView } from "@/lib/owner/projects/views/set-up";
import type { ListRow } from "@/lib/owner/rows";

export function Home({ home, setUp }: { home: HomeView; setUp: SetUpView }): ReactNode {
  const needsYou = [...home.needsYou, ...computerRows(setUp)];
  return (
    <div className="mx-auto max-w-3xl space-y-10">
      <PageHeader
        title="Home"
        aside={
          <ButtonLink href="/projects/new">
            <Plus /> New project
          </ButtonLink>
        }
      />
      <UnreadableRecords />
      <Section title="Needs you">
        {needsYou.length > 0 ? (
          <LinkRows rows={needsYou} />
        ) : (
          <p className="flex gap-2.5 text-soft">
            <ToneIcon tone="good" /> Nothing needs you just now.
          </p>
        )}
      </Section>
      {home.news.length > 0 && (
        <Section title="Worth a look">
          <LinkRows rows={home.news} />
        </Section>
      )}
      <Section title="Projects">
        <LinkRows rows={home.projects} />
        {home.projectCount > home.projects.length && (
          <ButtonLink href="/?all" scroll={false} className="mt-3">
            Show all {home.projectCount} projects
          </ButtonLink>
        )}
      </Section>
      {!setUp.builders.connected && (
        <p className="text-small text-soft">
          To work on your own app,{" "}
          <Link href="/settings" className="link">
            connect a builder
          </Link>
          .
        </p>
      )}
    </div>
  );
}

function computerRows({ computer }: SetUpView): ListRow[] {
  const lack = computer?.find(({ essential, present }) => essential && !present);
  if (!lack) return [];
  const status = { tone: "attention", label: "Needs a fix", sentence: lack.sentence } as const;
  return [{ href: "/settings#computer", title: "This computer lacks something", status, scripted: false }];
}
