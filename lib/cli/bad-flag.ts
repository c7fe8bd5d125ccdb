import type { Problem } from "../domain/problem";

/** Words for what `parseArgs` throws, so that no command has to catch it. Null for any other error. */
export function describeBadFlag(error: unknown): Problem | null {
  if (!(error instanceof Error && "code" in error)) return null;
  const culprit = /'(?:-\w, )?(.*?)(?: <value>)?'/.exec(error.message)?.[1];
  const next = "Run wheelhouse --help to see what it takes.";
  switch (error.code) {
    case "ERR_PARSE_ARGS_UNKNOWN_OPTION":
      return { cause: `This command has no option ${culprit}.`, next };
    case "ERR_PARSE_ARGS_UNEXPECTED_POSITIONAL":
      return { cause: `This command did not expect "${culprit}".`, next };
    case "ERR_PARSE_ARGS_INVALID_OPTION_VALUE":
      return { cause: `${culprit} ${error.message.includes("does not take") ? "takes no" : "needs a"} value.`, next };
    default:
      return null;
  }
}
