import { type PageSurvey, wordsOf } from "./survey";

type Facts = {
  headline: string;
  path: string | null;
  survey: PageSurvey | null;
  errors: string[];
  refusedHosts: string[];
  serverLog: string | null;
  origin: string;
};

const mostErrors = 6;

/** For the builder. Up to the server's log, it holds no port, time or order of arrival, so the same fault reads the same on each run. */
export function writeExcerpt({ headline, path, survey, errors, refusedHosts, serverLog, origin }: Facts): string {
  const controls = survey?.parts.flatMap(({ use, kind, hidden, names: [name] }) =>
    use && name && !hidden ? [`${kind ?? "clickable"} "${cut(name, 40)}"`] : [],
  );
  const steady = errors.map((error) => {
    const [firstLine = ""] = error.replaceAll(origin, "").split("\n");
    return cut(firstLine.replace(/\?[tv]=\w+/g, ""), 240);
  });

  return [
    headline,
    path && `Page: ${path}${survey && survey.status >= 400 ? ` (status ${survey.status})` : ""}`,
    survey && `Text: ${cut(wordsOf(survey.pieces.filter(({ hidden }) => !hidden)), 700) || "(none)"}`,
    controls?.length && `Controls: ${cut([...new Set(controls)].join(", "), 500)}`,
    ...[...new Set(steady)]
      .toSorted()
      .slice(0, mostErrors)
      .map((error) => `Error: ${error}`),
    refusedHosts.length > 0 && `Refused hosts: ${refusedHosts.toSorted().join(", ")}`,
    serverLog && `The server printed:\n${serverLog}`,
  ]
    .filter(Boolean)
    .join("\n");
}

function cut(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest)}…` : text;
}
