import type { WorkingFiles } from "../../checkout/files/working-files";
import { installedFolderOf, staysOutOfWork } from "../../domain/file-kinds";
import type { ToolContext } from "./tool";

const mostNamed = 10;
const ignoredAdvice =
  "never committed, and will not reach the owner. If the app needs it, put it elsewhere or change .gitignore.";
const sealedCause = "needs a git filter, such as Git LFS, that is not installed";

/** For a file that no commit of ours can change. Null for any other. */
export async function whySealed(context: ToolContext, file: string): Promise<string | null> {
  const submodule = await context.checkout.files.submoduleOf(file);
  if (submodule)
    return `${file} is in the submodule ${submodule}, which is another project, so no change to it can be committed.`;
  const [sealed] = await context.checkout.files.listSealed([file]);
  return sealed ? remembered(context, `${file} ${sealedCause}, so no change to it can be committed.`) : null;
}

/** What to add to "Saved", so that a file never drops out of the work in silence. */
export async function noteIfLeftOut(context: ToolContext, file: string): Promise<string> {
  if (staysOutOfWork(file))
    return " A new file of secrets, data or local settings is never committed, so do not rely on it.";
  const [ignored] = await context.checkout.files.listIgnored(file);
  return ignored ? ` ${remembered(context, `Git ignores ${file}, so it is ${ignoredAdvice}`)}` : "";
}

/** The same for a command, which can write any file. What it makes that git ignores is mostly a build's output. */
export async function notingLeftOut(context: ToolContext, run: () => Promise<string>): Promise<string> {
  const before = await listLeftOut(context.checkout.files);
  const reply = await run();
  const after = await listLeftOut(context.checkout.files);
  const [ignored, sealed] = (["ignored", "sealed"] as const).map((kind) =>
    after[kind]
      .filter((file) => !before[kind].includes(file))
      .slice(0, mostNamed)
      .join(", "),
  );
  return [
    reply,
    ignored && `[This made what git ignores, or what looks like secrets or data: ${ignored}. That is ${ignoredAdvice}]`,
    sealed && `[${remembered(context, `Changes to ${sealed} cannot be committed: each ${sealedCause}.`)}]`,
  ]
    .filter(Boolean)
    .join("\n");
}

function remembered({ leftOut }: ToolContext, note: string): string {
  leftOut?.add(note);
  return note;
}

async function listLeftOut(files: WorkingFiles): Promise<{ ignored: string[]; sealed: string[] }> {
  const edited = await files.listEdited();
  const untracked = edited.flatMap(({ path, isNew }) => (isNew ? path : []));
  return {
    ignored: [
      ...(await files.listIgnored()).filter((file) => !installedFolderOf(file)),
      ...untracked.filter(staysOutOfWork),
    ],
    sealed: await files.listSealed(edited.map(({ path }) => path)),
  };
}
