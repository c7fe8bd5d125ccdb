import type { SgNode } from "@ast-grep/napi";
import { argumentsOf, asCall, type Call } from "../../analysis/app-code/calls";
import { type Handler, handlersOf } from "../../analysis/app-code/handlers";
import { aboveInFunction, is } from "../../analysis/app-code/nodes";
import { perFile } from "../../analysis/app-code/per-file";
import type { View } from "../../analysis/app-code/view";
import { field, holds } from "../../analysis/tree-nodes";
import { oneOf } from "../../domain/one-of";
import type { CodeGap } from "../new-gaps";
import { passesThrough, requestData } from "./request-data";

const checks = oneOf(
  /valid|schema|saniti[sz]|assert|ensure|verif|constructEvent|construct_event|celebrate/i,
  /\bjoi\b|\bzod|use_(kw)?args|expects_json/i,
);
const checkingCall =
  /(^|\.)(check\w*|(safeP|p)arse(Async|_obj)?|test|is[A-Z_]\w*|isinstance|load|clean\w*|require[A-Z_]\w*)$|(Form|Serializer)$/;
const onlySignIn =
  /auth|login|session|user|admin|role|protect|jwt|token|cors|limit|csrf|async|catch|wrap|json|upload|require_(POST|http)/i;

/** Calls that store or charge what they are given, and check nothing of their own. */
const stores = oneOf(
  /(^|\.)(prisma|db|tx)\.\w+\.(create|update|upsert)(Many)?$/,
  /\.from\(\)\.(insert|update|upsert)$/,
  /\.table\(\)\.(insert|update|upsert)$/,
  /\.(insert|update)\(\)\.(values|set)$/,
  /\.(collection|doc|document)\(\)\.(add|set|update)$/,
  /^(addDoc|setDoc|updateDoc)$/,
  /\.(insertOne|insertMany|insert_one|insert_many|update_one)$/,
  /\.objects\.(create|create_user|update_or_create)$/,
  /\.objects\.filter\(\)\.update$|(session|db)\.add$|^stripe\..*\.create$/,
  /(^|\.)writeFile(Sync)?$/,
);
/** These may be the app's own functions, or a model with rules of its own. */
const mayStore =
  /^(create|insert|update|upsert|save|add|set|charge)([A-Z_]\w*)?$|^(findByIdAndUpdate|findOneAndUpdate)$/;

/** An answer to the visitor, a question to a model, or a service with rules of its own. */
const storesNothing = /^(res|reply|response|c|ctx|cookies)\b|\.(completions|responses|embeddings|auth)\.|^anthropic\./;

const hasSharedCheck = perFile((view) =>
  view
    .calls()
    .some(
      (call) =>
        /^(use|addHook)$/.test(call.name) &&
        argumentsOf(call).some((each) => checks.test(view.code(each).slice(0, 200))),
    ),
);

/** The body of a request is stored, and the handler tests no part of it. */
export function findUncheckedInput(view: View): CodeGap<"unchecked-input">[] {
  return handlersOf(view).flatMap((handler) => {
    if (handler.before.some((code) => checks.test(code) || /\b(body|check)\(/.test(code))) return [];
    const places = requestData(view, handler);
    if (places.length === 0 || hasSharedCheck(view) || places.some(isTested)) return [];
    if (view.calls(handler.node).some(({ callee }) => /valid|full_clean/i.test(callee.replace(/(re|in)validate/i, ""))))
      return [];

    const takers = places.flatMap(callsGiven);
    const sure = takers.find((call) => surelyStores(view, call));
    const sink =
      sure ??
      takers.find((call) => mayStore.test(call.name) && !storesNothing.test(call.callee)) ??
      savedRecord(view, handler, takers);
    if (!sink) return [];
    const detail = `The request's body reaches \`${sink.callee}\` with no check. Before that call, test each field's presence, type and range (with \`if\`, or a schema), and answer 400 when it is wrong.`;
    return [
      {
        rule: "unchecked-input" as const,
        at: sink.node,
        detail,
        isGuess: !sure || mayBeCheckedOutOfSight(view, handler, takers, sure),
      },
    ];
  });
}

function isTested(place: SgNode): boolean {
  const ancestors = aboveInFunction(place);
  const isCondition = ancestors.some(
    (node) =>
      holds(field(node, "condition") ?? field(node, "subject"), place) ||
      is(node, /^(assert_statement|comparison_operator)$/) ||
      (is(node, /^switch_statement$/) && holds(field(node, "value"), place)),
  );
  return (
    isCondition ||
    callsGiven(place).some(
      ({ callee }) => !passesThrough.test(callee) && (checks.test(callee) || checkingCall.test(callee)),
    )
  );
}

/** Innermost first. */
function callsGiven(place: SgNode): Call[] {
  return aboveInFunction(place).flatMap((node) => (holds(field(node, "arguments"), place) && asCall(node)) || []);
}

function surelyStores(view: View, call: Call): boolean {
  if (stores.test(call.callee)) return true;
  if (/^(query|execute|run|sql)$/.test(call.name))
    return /\b(INSERT\s+INTO|UPDATE\s+\S+\s+SET)\b/i.test(call.node.text());
  // A list at the top of the file stands in for a database in many small apps.
  const list = /^(push|append)$/.test(call.name) ? view.valueOf(call.callee.replace(/\.\w+$/, ""), view.root) : null;
  return is(list, /^(array|list)$/);
}

/** As in `new Order(req.body).save()`. */
function savedRecord(view: View, { node }: Handler, takers: Call[]): Call | undefined {
  const isSaved = view.calls(node).some(({ name }) => name === "save");
  return isSaved ? takers.find(({ callee }) => /^[A-Z]\w*$/.test(callee) && !passesThrough.test(callee)) : undefined;
}

function mayBeCheckedOutOfSight(view: View, handler: Handler, takers: Call[], sink: Call): boolean {
  if (handler.reached === "elsewhere" || handler.before.some((code) => !onlySignIn.test(code))) return true;
  // A Pydantic model checks what it is made from.
  const isPlain = ({ callee }: Call): boolean =>
    passesThrough.test(callee) ||
    /^(console|logger|logging|res|reply|NextResponse|Response)\.|^(print|jsonify)$|hash/i.test(callee) ||
    (/^[A-Z]\w*$/.test(callee) && !/pydantic|fastapi|sqlmodel/.test(view.file.text));
  return takers.some(
    (call) =>
      call.node.id() !== sink.node.id() &&
      call.start <= sink.node.range().end.index &&
      !isPlain(call) &&
      !surelyStores(view, call),
  );
}
