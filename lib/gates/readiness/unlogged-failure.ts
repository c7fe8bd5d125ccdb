import type { SgNode } from "@ast-grep/napi";
import { argumentsOf, type Call } from "../../analysis/app-code/calls";
import { is, isFunction, ofKind, startOf } from "../../analysis/app-code/nodes";
import { perFunction } from "../../analysis/app-code/per-file";
import type { View } from "../../analysis/app-code/view";
import { field } from "../../analysis/tree-nodes";
import { oneOf } from "../../domain/one-of";
import type { CodeGap } from "../new-gaps";

const serverError = String.raw`(50[0-4]\b|[\w.]{0,40}(INTERNAL_SERVER_ERROR|BAD_GATEWAY|SERVICE_UNAVAILABLE))`;
const answers = new RegExp(
  String.raw`\b(status|sendStatus|code|writeHead|abort|HTTPException)\(\s{0,40}${serverError}|\b(status|statusCode|status_code)\s?[:=]\s?${serverError}|\breturn\b[^;]{0,300}?[)}"'],\s?50[0-4]\s{0,40}(\)|$)|HttpResponseServerError\(`,
  "m",
);
const records = /log|console\.|print|sentry|capture|report|track|record|trace|debug|warn|notify|stderr|span|^next$/i;
const buildsAnswer = oneOf(
  /^(res|response|reply|c|ctx|NextResponse|Response|JSON|json)\b/,
  /^(String|str|repr|jsonify|abort|make_response|isinstance|render(_template)?|\w*Response\w*|HTTPException)$/,
  /\.(toString|format)$/,
);

/** A failure is caught and answered with a 5xx, which keeps it from the framework's log too. */
export function findUnloggedFailures(view: View): CodeGap<"unlogged-failure">[] {
  if (!/\b50[0-4]\b|SERVER_ERROR|ServerError|BAD_GATEWAY|SERVICE_UNAVAILABLE/.test(view.file.text)) return [];
  const logDetail = view.isPython ? "`logger.exception(…)`" : "`console.error(error)`, or the app's logger,";
  return failurePaths(view)
    .filter((path) => answers.test(view.code(path)) && !isRecorded(view, path))
    .map((at) => ({
      rule: "unlogged-failure",
      at,
      detail: `The failure is answered with a 5xx, and its cause is recorded nowhere. Call ${logDetail} before answering.`,
      isGuess: !isOnlyAnswering(view, at),
    }));
}

function failurePaths(view: View): SgNode[] {
  if (view.isPython) return ofKind(view.root, "except_clause");
  const callbacks = view.calls().flatMap((call) => (call.name === "catch" ? argumentsOf(call).filter(isFunction) : []));
  const branches = ofKind(view.root, "if_statement")
    .filter((statement) =>
      /^\(\s*(\w+\.)?(err|error|\w+Err(or)?)\s*\)$/.test(field(statement, "condition")?.text() ?? ""),
    )
    .flatMap((statement) => field(statement, "consequence") ?? []);
  return [...ofKind(view.root, "catch_clause"), ...callbacks, ...branches];
}

function isRecorded(view: View, path: SgNode): boolean {
  if (
    view.calls(path).some(isRecording) ||
    /\bthrow (e|err|error)\b|\braise\s*$|\.err(or)?\s?=[^=]/m.test(view.code(path))
  )
    return true;
  // It may have been logged on the way to the test.
  return is(path.parent(), /^if_statement$/) && firstRecord(view, path) < startOf(path);
}

const firstRecord = perFunction((view, scope) => {
  const isOfError = ({ node }: Call): boolean => /err/i.test(field(node, "arguments")?.text() ?? "");
  return view.calls(scope).find((call) => isRecording(call) && isOfError(call))?.start ?? Number.POSITIVE_INFINITY;
});

function isRecording({ callee }: Call): boolean {
  return records.test(callee.replace(/log(in|out)|blog|catalog|dialog/gi, ""));
}

/** Any other call that is handed the error might record it. */
function isOnlyAnswering(view: View, path: SgNode): boolean {
  return view.calls(path).every(
    (call) =>
      buildsAnswer.test(call.callee) ||
      !/\b(e|ex|exc|err|error)\b/.test(
        argumentsOf(call)
          .map((each) => each.text())
          .join(" "),
      ),
  );
}
