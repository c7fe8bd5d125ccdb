import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { AtOnceField } from "@/components/limits/at-once-field";
import { Backup } from "@/components/settings/backup";
import { Builder } from "@/components/settings/builder";
import { Channels } from "@/components/settings/channels";
import { Computer } from "@/components/settings/computer";
import { Phone } from "@/components/settings/phone";
import { Quit } from "@/components/settings/quit";
import { Restart } from "@/components/settings/restart";
import { NotifySetting } from "@/components/shell/notify-me";
import { ActionForm } from "@/components/ui/action-form";
import { ButtonLink } from "@/components/ui/button";
import { PageHeader } from "@/components/ui/page-header";
import { Section } from "@/components/ui/section";
import { SubmitButton } from "@/components/ui/submit-button";
import { viewLastBackup } from "@/lib/owner/backup/view";
import { viewSetUp } from "@/lib/owner/projects/views/set-up";
import { viewChannels } from "@/lib/owner/settings/views/channels";
import { setAtOnceAction } from "./actions";

export const metadata: Metadata = { title: "Settings" };

export default async function SettingsPage(): Promise<ReactNode> {
  await requireOwner();
  const { builders, computer, atOnce } = await viewSetUp();
  const channels = await viewChannels();
  return (
    <div className="mx-auto max-w-3xl space-y-10">
      <PageHeader
        title="Settings"
        lead="These hold for all your projects. Each project also has settings of its own."
      />
      <Section title="Builder" lead="The AI that does the work. It is sent the parts of your app that it reads.">
        <Builder builders={builders} />
      </Section>
      <Section
        id="notices"
        title="Notices"
        lead="We can tell you when the work stops, is done or needs your answer. We also tell you of problems on your live site."
      >
        <div className="space-y-3">
          <NotifySetting />
          <Channels view={channels} />
        </div>
      </Section>
      <Section id="phone" title="On your phone">
        <Phone address={channels.outsideAddress} />
      </Section>
      <Section title="Work at the same time">
        <ActionForm action={setAtOnceAction} className="card p-5">
          <AtOnceField
            label="How many builders may work at once?"
            hint="This counts all your projects. The rest wait their turn."
            value={atOnce}
          />
          <SubmitButton className="mt-4">Save the limit</SubmitButton>
        </ActionForm>
      </Section>
      <Section title="Backup" lead="One file to keep somewhere safe, in case this computer is lost.">
        <Backup last={await viewLastBackup()} />
      </Section>
      <Section title="This computer" id="computer">
        <Computer requirements={computer} />
      </Section>
      <Section title="Safety" lead="What can go wrong when an AI builds an app, and what guards you on this computer.">
        <ButtonLink href="/safety">See what guards you</ButtonLink>
      </Section>
      <Section title="Quit" lead="Closing this tab leaves Wheelhouse at work. This stops it.">
        <div className="flex flex-wrap items-start gap-3">
          <Quit />
          <Restart />
        </div>
      </Section>
    </div>
  );
}
