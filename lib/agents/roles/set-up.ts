import type { AppSpec, Setting, TableStep } from "../../domain/projects/app-spec";
import type { FirstPage } from "../../domain/projects/first-page";
import type { SetUp } from "../../domain/projects/set-up";
import { runRole, type TurnContext, type TurnEnd, type TurnResult } from "../run-role";
import { readingTools } from "../tools/reading-tools";
import { brief, describeProject } from "./brief";
import { describePart } from "./describe-running";
import { type SetUpAnswer, setUpAnswerSchema } from "./proposed-set-up/answer";
import { hashNames, sampleSalt } from "./proposed-set-up/password-hashes";

export const mostTrials = 4;

const instructions = `You work out how to run an owner's app in a sealed copy with no network, so that it can be checked in a browser. You change no
file of it. Read what you need, several files in one reply, then call finish with a proposal. We try it, and accept it only if the
app starts, shows a healthy page at /, and lets each sample account sign in. Otherwise we say what happened, and you may propose
again, ${mostTrials} times in all. Each proposal is whole, and replaces the last. Leave out whatever is right as detected.
finish is for each proposal: call it again when one is not accepted.

- starts: if you give any, list every part that must run. A command runs a script, file or module of the app, or its framework,
  in plain words with at most && and $PORT. The app is installed and built first, and PORT is set. Parts reach each other on localhost.
- settings: made-up, harmless values, which name no outside address. Never use one to switch off sign-in.
- service: a stand-in that was not detected. "postgres" is a real, empty Postgres. "supabase" adds its data API, sign-in by email and
  password, and storage, with row rules enforced, but no edge functions, broadcasts or OAuth. Settings such as DATABASE_URL and
  SUPABASE_URL, and a Supabase address and key that are written into the code, are pointed at them for you.
  Nothing stands in for MySQL, MongoDB, Redis, Firebase, Clerk or any other service.
- Tables are made in this order: sql_before, the migrations less skip_migrations, tables_command (in place of a detected one),
  sql_after. A command that calls a migration tool needs the owner's say, and is refused: write its SQL.
  Infer missing tables from the app's code, and make them in sql_before. Supabase's data API reaches them with no grant.
  Write no row rule of your own, and repeat those of a skipped file word for word.
- accounts: made up, at example.com. Checks sign in as the first, so let it see the most. Give username if the form asks for one.
  On Supabase we sign them up after the tables are made, with name, full_name and display_name as metadata, so the app's triggers
  have run. Find one with (select id from auth.users where email = '...'). Anywhere else, your sample data must create them.
- sample_sql: runs last, as the superuser, and must apply without an error. For a password's hash write '{{bcrypt:the password}}'.
  The kinds are ${hashNames.join(", ")}. scrypt is the bare hex of Node's scrypt(password, "${sampleSalt}", 64).
- sample_command: runs before each start, on fresh files. It is for data that only the app's own code can make, as in SQLite or a JSON
  file: its seed script, or a python -c or node -e that calls its models. It may write data files only.
- sign_in_steps: only if we say that we cannot find the form. Lines such as: Open "/staff"; Click "Members"; Sign in.

If no proposal can work, say why in place of one. only_owner_can_give names settings that need a real value, since a made-up one
cannot get the page to show. fault_in_own_code is for a mistake in the app that no set-up can get round.`;

export type SetUpJob = {
  /** The spec with no set-up, and the first page with `current`. */
  detected: AppSpec;
  firstPage: FirstPage;
  current: SetUp | null;
  wantsSample: boolean;
  review: (answer: SetUpAnswer) => Promise<string | null>;
};

const jobs = {
  start: "Get the app to start and show its first page. If its pages lie behind a sign-in, add an account too.",
  sample:
    "Get the app to show its first page, and make it look lived in: a few believable rows for each main screen, with dates relative to now, and an account for each kind of user if it has a sign-in.",
};

export async function proposeSetUp(turnContext: TurnContext, job: SetUpJob): Promise<TurnResult<TurnEnd<SetUpAnswer>>> {
  const { detected, firstPage, current, wantsSample, review } = job;
  const { parts, services, settings } = detected;
  return runRole(turnContext, {
    role: "set-up",
    instructions,
    brief: brief({
      "Your job": wantsSample ? jobs.sample : jobs.start,
      "The first page now": describeFirstPage(firstPage),
      "Parts, as detected": parts
        .map(
          (part) =>
            `${describePart(part)}. ${part.commands.install ? "Its packages are installed." : "Nothing is installed for it."}`,
        )
        .join("\n"),
      "Stand-ins, as detected":
        services.flatMap(({ kind, tables }) => [kind, ...tables.map(describeStep)]).join("\n") || "None.",
      "Settings that it reads": settings.slice(0, 80).map(describeSetting).join("\n"),
      "The set-up in use, which yours replaces (repeat what should stay)": current
        ? JSON.stringify(current)
        : undefined,
      ...(await describeProject(turnContext.checkout.files, undefined)),
    }),
    tools: readingTools,
    finish: { input: setUpAnswerSchema, review },
  });
}

export function describeFirstPage({ state, trouble, hasStarted }: FirstPage): string {
  if (trouble) return `${trouble.problem.cause}\n${trouble.problem.details?.slice(0, 6000) ?? ""}`.trim();
  if (!hasStarted) return "We found nothing to start.";
  return { shows: "It shows.", blank: "It is blank.", error: "It shows an error.", none: "There is no page at /." }[
    state
  ];
}

function describeStep(step: TableStep): string {
  if (step.kind === "command") return `- tables by \`${step.command}\`, in ${step.folder || "."}`;
  if (step.kind === "files") return `- migrations, in order:\n  ${step.files.slice(0, 150).join("\n  ")}`;
  if (step.tables.length === 0) return "- foreign keys that we inferred";
  return `- tables that we inferred (to replace them, make them all in sql_before):\n${step.sql.slice(0, 8000)}`;
}

function describeSetting({ name, source, value }: Setting): string {
  const from = {
    service: "points at the stand-in, and cannot be changed",
    placeholder: `made up as ${JSON.stringify(value)}`,
    app: "the app's own files give it",
    owner: value ? "the owner gave it" : "not set",
  };
  return `- ${name}: ${from[source]}`;
}
