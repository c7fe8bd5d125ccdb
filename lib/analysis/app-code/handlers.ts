import type { SgNode } from "@ast-grep/napi";
import { partsOf } from "../tree-nodes";
import { argumentsOf, asCall, type Call, receiverOf } from "./calls";
import { is, isFunction, nameOf, ofKind, parameterNames } from "./nodes";
import { perFile } from "./per-file";
import { resolve, type View } from "./view";

/** A function that answers requests. */
export type Handler = {
  node: SgNode;
  /** `POST /orders`, or the function's name. */
  name: string;
  /**
   * How it is reached: `route` as in `app.post(…)`, `server` from `createServer`, `framework` by its name or a decorator,
   * and `elsewhere` where only its parameters show what it is, so that what comes before it is not known.
   */
  reached: "route" | "server" | "framework" | "elsewhere";
  /** A call around it, such as `asyncHandler(…)`. */
  isWrapped: boolean;
  /** The code of the middleware, options, wrappers and decorators that come before it. */
  before: string[];
};

const routeMethod = /^(get|post|put|patch|delete|all|use)$/;
const httpVerb = /^(GET|POST|PUT|PATCH|DELETE)$/;
const requestName = /^(_?(req|request)|c|ctx|context|\{.*\b(request|body)\b.*\})$/s;
const mayAnswer = /\b(_?req|request|ctx|GET|POST|PUT|PATCH|DELETE|use server|c\.(req|json)|route)\b|@\w+\.\w+\(/;

export const handlersOf = perFile((view): Handler[] => {
  if (!mayAnswer.test(view.file.text)) return [];
  if (view.isPython) return ofKind(view.root, "function_definition").flatMap((node) => pythonHandler(view, node) ?? []);
  const declared = ofKind(
    view.root,
    "function_declaration",
    "function_expression",
    "arrow_function",
    "method_definition",
  );
  const all = [
    ...declared.flatMap((node) => declaredHandler(view, node) ?? []),
    ...view.calls().flatMap((call) => registered(view, call)),
  ];
  // What a route says of a function overrules what was guessed from its parameters.
  return [...new Map(all.map((handler) => [handler.node.id(), handler])).values()];
});

function registered(view: View, call: Call): Handler[] {
  const isServer = /^(create(Secure)?Server|serve|onRequest)$/.test(call.name);
  if (!isServer && !(routeMethod.test(call.name) && call.callee.includes("."))) return [];
  const given = argumentsOf(call);
  const last = resolve(view, given.at(-1));
  const wrapper = is(last, /^call_expression$/) ? asCall(last) : null;
  const node = wrapper ? resolve(view, argumentsOf(wrapper).at(-1)) : last;
  if (!node || !isFunction(node) || !requestName.test(parameterNames(node)[0] ?? "")) return [];

  const chained = asCall(receiverOf(call));
  const address = [given[0], chained?.name === "route" ? argumentsOf(chained)[0] : null].find((each) =>
    is(each, /^(string|template_string)$/),
  );
  const route = address && `${call.name.toUpperCase()} ${address.text().slice(1, -1)}`;
  const earlier = given.slice(0, -1).filter((each) => each !== address);
  return [
    {
      node,
      name: route ?? nameOf(node) ?? call.callee,
      reached: !isServer ? "route" : call.name.startsWith("create") ? "server" : "framework",
      isWrapped: wrapper !== null,
      before: [...earlier.map(view.code), ...(wrapper ? [wrapper.callee] : [])],
    },
  ];
}

function declaredHandler(view: View, node: SgNode): Handler | null {
  const [first = "", second = ""] = parameterNames(node);
  const isPair = /^_?(req|request)$/.test(first) && /^(res|response|reply)$/.test(second);
  const name = nameOf(node) ?? (isPair ? "handler" : "");
  const isAction =
    (name === "action" && requestName.test(first)) ||
    ([first, second].includes("formData") && /["']use server["']/.test(view.file.text));
  const isByName =
    httpVerb.test(name) || isAction || (isPair && /(^|\/)api\//.test(view.file.path) && name === "handler");
  if (!isByName && !isPair) return null;
  const wrapper = is(node.parent(), /^arguments$/) ? asCall(node.parent()?.parent()) : null;
  const before = wrapper ? [wrapper.callee] : [];
  return { node, name, reached: isByName ? "framework" : "elsewhere", isWrapped: wrapper !== null, before };
}

function pythonHandler(view: View, node: SgNode): Handler | null {
  const parent = node.parent();
  const decorators = is(parent, /^decorated_definition$/) ? partsOf(parent).slice(0, -1).map(view.code) : [];
  const route = decorators.find((each) =>
    /^@([\w.]+\.(route|get|post|put|patch|delete|api_route)|api_view)\(/.test(each),
  );
  const [first] = parameterNames(node).filter((name) => name !== "self");
  const isView = first === "request" && /\b(django|rest_framework|starlette|aiohttp)\b/.test(view.file.text);
  if (!route && !isView) return null;
  const before = [...decorators.filter((each) => each !== route), ...(route?.match(/dependencies\s*=.*/s) ?? [])];
  return { node, name: nameOf(node) ?? "", reached: "framework", isWrapped: false, before };
}
