import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { Builder } from "@/components/settings/builder";
import { Computer } from "@/components/settings/computer";
import { NotifySetting } from "@/components/shell/notify-me";
import { ButtonLink } from "@/components/ui/button";
import { PageHeader } from "@/components/ui/page-header";
import { Section } from "@/components/ui/section";
import { viewSetUp } from "@/lib/owner/views/set-up";

export const metadata: Metadata = { title: "Settings" };

export default async function SettingsPage(): Promise<ReactNode> {
  await requireOwner();
  const { builder, computer } = await viewSetUp();
  return (
    <div className="mx-auto max-w-3xl space-y-10">
      <PageHeader
        title="Settings"
        lead="These hold for all your projects. Each project also has settings of its own."
      />
      <Section title="Builder" lead="The AI that does the work. It is sent the parts of your app that it reads.">
        <Builder connected={builder} />
      </Section>
      <Section title="Notices" lead="Your browser can tell you when the work stops to ask you something.">
        <NotifySetting />
      </Section>
      <Section title="This computer" id="computer">
        <Computer requirements={computer} />
      </Section>
      <Section title="Safety" lead="What can go wrong when an AI builds an app, and what guards you on this computer.">
        <ButtonLink href="/safety">See what guards you</ButtonLink>
      </Section>
    </div>
  );
}
