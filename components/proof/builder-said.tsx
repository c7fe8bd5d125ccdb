import type { ReactNode } from "react";
import { BuilderWords } from "@/components/ui/builder-words";
import { Section } from "@/components/ui/section";
import type { Report } from "@/lib/engine/report/report";

/** A warning from any step of the work would otherwise be left behind in the timeline. */
export function BuilderSaid({ report: { builderSaid, scripted } }: { report: Report }): ReactNode {
  if (builderSaid.length === 0) return null;
  return (
    <Section title="What the builder told you" lead="These are its own words. We did not check them.">
      <BuilderWords scripted={scripted}>{builderSaid.join("\n\n")}</BuilderWords>
    </Section>
  );
}
