import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { ChooseBackup } from "@/components/restore/choose-backup";
import { Offer } from "@/components/restore/offer";
import { Restored } from "@/components/restore/restored";
import { SetAsideList } from "@/components/restore/set-aside-list";
import { PageHeader } from "@/components/ui/page-header";
import { Section } from "@/components/ui/section";
import { viewRestore } from "@/lib/owner/backup/view";

export const metadata: Metadata = { title: "Restore a backup" };

export default async function RestorePage(): Promise<ReactNode> {
  await requireOwner();
  const { here, offer, restored, setAside } = await viewRestore();
  return (
    <div className="mx-auto max-w-3xl space-y-10">
      <PageHeader trail={[{ href: "/settings", label: "Settings" }]} title="Restore a backup" />
      {restored && !offer && <Restored view={restored} />}
      {offer ? (
        <Section title="Restore this backup?" lead="It is whole, and nothing has changed yet.">
          <Offer offer={offer} here={here} />
        </Section>
      ) : (
        <Section title="Choose a backup" lead="We check it and show you what it holds, before anything changes.">
          <ChooseBackup />
        </Section>
      )}
      {setAside.length > 0 && (
        <Section title="What was here before" lead="Each restore keeps what it replaced, until you delete it.">
          <SetAsideList items={setAside} />
        </Section>
      )}
    </div>
  );
}
