import type { SetUp, SetUpFinding } from "../../domain/projects/set-up";
import { count, quoted } from "../count";
import { listed } from "./app-spec";

export const setUpSentences: Record<SetUpFinding["kind"] | "accepted" | "no-answer", string> = {
  accepted: "The builder worked out how to run your app. We tried its way, and your first page shows.",
  "needs-owner": "The builder says that your app needs a setting that only you can give.",
  "own-code": "The builder says that a mistake in your app’s own code keeps its first page from showing.",
  "no-answer": "The builder found no way to get your app’s first page to show.",
};

/** How a copy that runs on a set-up differs from the real app. Inferred tables are told with the stand-in's notes. */
export function setUpNotes({ starts, settings, tables, sample }: SetUp): string[] {
  const commands = starts.flatMap(({ command }) => (command ? quoted(command) : []));
  const names = Object.keys(settings);
  const skipped = tables.skippedFiles.map((file) => quoted(file));
  const hasData = sample.sql || sample.command;
  return [
    "The builder worked out how our copy of your app is set up. It changed none of your files.",
    commands.length > 0 && `The builder chose to start it with ${listed(commands)}.`,
    names.length > 0 && `The builder made up a value for ${listed(names)}.`,
    (tables.sqlBefore || tables.sqlAfter) &&
      "The builder inferred parts of the test database. They may differ from your live one.",
    tables.command && `The builder chose to make the tables with ${quoted(tables.command.command)}.`,
    skipped.length > 0 && `The test database was made without ${listed(skipped)}. Any row rules there were kept.`,
    hasData && "The data in our copy is made up.",
    sample.accounts.length > 0 && `Our copy has ${count(sample.accounts.length, "sample account")}.`,
  ].flatMap((note) => note || []);
}
