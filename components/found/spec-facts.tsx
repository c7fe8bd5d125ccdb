import type { ReactNode } from "react";
import { commandWords } from "@/components/project/command-words";
import { Fact } from "@/components/ui/facts";
import { Link } from "@/components/ui/link";
import { describeSpec, standInNote, standInSentence } from "@/lib/checkout/services/service-words";
import { openSettings } from "@/lib/checkout/spec/with-owners-settings";
import { checkCommandNames } from "@/lib/domain/projects/commands";
import { commandsOf } from "@/lib/domain/projects/part-commands";
import { isPractice, type Project } from "@/lib/domain/projects/project";
import type { FoundView } from "@/lib/owner/projects/views/found";
import { capitalised } from "@/lib/wording/count";
import { liveServicesSentence, partSentence } from "@/lib/wording/projects/app-spec";
import { SampleData } from "./sample-data";
import { SettingsBySource } from "./settings-by-source";

type Props = { project: Project; found: FoundView };

export function SpecFacts({ project, found }: Props): ReactNode {
  const { spec, look } = found;
  const services = project.spec?.services ?? [];
  const isLive = project.appSettings.usesLiveServices;
  const commands = commandsOf(spec);
  // "Its data" says what a stand-in is.
  const notes = look.firstPage?.notes.filter((note) => !services.map(standInNote).includes(note)) ?? [];
  const toSettings = (section: string, label: string): ReactNode => (
    <Link href={`/projects/${project.id}/settings#${section}`} className="link">
      {label}
    </Link>
  );
  return (
    <>
      <Fact term="What it is">
        {capitalised(describeSpec({ parts: project.spec?.parts ?? [], services }))}.
        {isPractice(project) && " It is a made-up shop to practise on."}
      </Fact>
      {spec.parts.length > 1 && (
        <Fact term="Its parts">
          <Lines lines={spec.parts.map((part) => partSentence(part, spec))} />
        </Fact>
      )}
      {services.length > 0 && (
        <Fact term="Its data" action={toSettings("live-data", "Change this")}>
          {isLive ? liveServicesSentence : services.map(standInSentence).join(" ")}
        </Fact>
      )}
      <SampleData project={project} found={found} />
      {spec.settings.length > 0 && (
        <Fact term="Its settings" action={openSettings(spec).length > 0 && toSettings("test-settings", "Give a value")}>
          <SettingsBySource spec={spec} />
        </Fact>
      )}
      <Fact term="Checks that it has" action={toSettings("commands", "Correct this")}>
        <ul className="space-y-1">
          {checkCommandNames
            .toSorted((first, second) => Number(!commands[first]) - Number(!commands[second]))
            .map((name) => (
              <li key={name} className={commands[name] ? undefined : "text-soft"}>
                {commandWords[name][commands[name] ? "found" : "missing"]}
              </li>
            ))}
        </ul>
      </Fact>
      {notes.length > 0 && (
        <Fact term="How our copy differs">
          <div className="text-small">
            <Lines lines={notes} />
          </div>
        </Fact>
      )}
    </>
  );
}

function Lines({ lines }: { lines: string[] }): ReactNode {
  return (
    <ul className="space-y-1.5">
      {[...new Set(lines)].map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
