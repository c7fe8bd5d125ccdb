import { plainType } from "../catalogue/cleaners";
import { parameterRoles as roles } from "../catalogue/sources";
import type { Func, Param } from "../syntax/tree";
import { both } from "./checks";
import { fromName } from "./members";
import { type Closure, cellOf, paramsOf, type RouteRegistration, type Run, read, type VariableScope } from "./run";
import { shapedBy } from "./schemas";
import { type CodePlace, plain, tainted, unknown, type Value } from "./value";

const request: Value = { name: "<request>", taints: [] };
const response: Value = { name: "<response>", taints: [] };

/** What a parameter is taken to hold when its caller is a framework, or out of sight. */
export function seed(run: Run, closure: Closure, index: number, isEntry: boolean): Value {
  const param = paramsOf(closure)[index];
  if (!param) return unknown;
  const place = { path: closure.scope.file.path, at: closure.func.at };
  const known =
    closure.scope.file.language === "python"
      ? pythonSeed(closure, param, index, place)
      : scriptSeed(run, closure, param, index, place);
  if (known) return known;
  if (plainType.test(param.type)) return plain;
  const name = param.name || "props";
  return isEntry
    ? { ...tainted("parameter", parameterId(closure, index), place, name), name: `?.${name}` }
    : { name: `?.${name}`, taints: [] };
}

const numbers = new WeakMap<Func, number>();
let counted = 0;

export function parameterId(closure: Closure, index: number): string {
  const number = numbers.get(closure.func) ?? ++counted;
  numbers.set(closure.func, number);
  return `#${number}:${index}`;
}

function scriptSeed(run: Run, closure: Closure, param: Param, index: number, place: CodePlace): Value | null {
  const { func, route } = closure;
  if (route?.by === "callable" && param.name === "data") return fromName("<request>.data", place);
  if (route) {
    for (const [, part, field] of (route.options.name ?? "").matchAll(roles.validator))
      run.checks = both(run.checks, new Set([`* <request>.${part === "param" ? "params" : part}.${field}`]));
    const role = [request, response][index - (func.params.length === 4 ? 1 : 0)];
    if (role) return role;
  }
  return seedBySpelling(func, param, index, place) ?? actionSeed(closure, param, index, place);
}

function seedBySpelling(func: Func, param: Param, index: number, place: CodePlace): Value | null {
  const { name, type } = param;
  if (roles.requestType.test(type) || (roles.request.test(name) && roles.looseType.test(type))) return request;
  if (roles.responseType.test(type) || (index > 0 && roles.response.test(name))) return response;
  if (roles.handler.test(func.name) && index < 2) return request;
  if (index === 0 && holdsRequest(param, place)) return request;
  return roles.formType.test(type) || roles.form.test(name) ? fromName("<request>.formData", place) : null;
}

/** A page's properties, or a pattern that takes a request apart. */
function holdsRequest({ name, written }: Param, { path }: CodePlace): boolean {
  if (name) return name === "props" && roles.pageFile.test(path);
  return roles.requestPattern.test(written) || (roles.pageFile.test(path) && /\b(params|url)\b/.test(written));
}

function actionSeed({ func, scope }: Closure, { name }: Param, index: number, place: CodePlace): Value | null {
  const isAction = scope.parent === null && roles.serverAction.test(scope.file.text.slice(0, 500)) && isExported(func);
  if (!isAction && !roles.ownServerAction.test(func.at.field("body")?.text().slice(0, 80) ?? "")) return null;
  // Anyone can call a server action with anything, whatever its types say.
  return tainted("input", `<request>.json.${name || index}`, place, name);
}

function isExported({ at }: Func): boolean {
  return at
    .ancestors()
    .slice(0, 3)
    .some((each) => each.is("export_statement"));
}

function pythonSeed(closure: Closure, param: Param, index: number, place: CodePlace): Value | null {
  const { name, type } = param;
  const { route, scope } = closure;
  const isRequest = roles.requestType.test(type) || (index === 0 && roles.request.test(name));
  // A client library has requests too, but it is their author.
  if (isRequest && (route || roles.viewsFile.test(place.path) || roles.pythonServer.test(scope.file.text)))
    return request;
  if (index === 0 && route?.by === "django") return request;
  if (route) return routeArgument(route, scope, param, place);
  const isView = paramsOf(closure)[0]?.name === "request" && roles.viewsFile.test(place.path);
  return isView && !roles.numericArgument.test(name) && !plainType.test(type) ? input(name, place) : null;
}

function routeArgument(
  route: RouteRegistration,
  scope: VariableScope,
  { name, type, written }: Param,
  place: CodePlace,
): Value {
  if (
    roles.injected.test(written) ||
    new RegExp(`<(int|float|uuid|slug|any\\(.*?\\)):${name}>|\\{${name}:(int|float|uuid)\\}`).test(route.address)
  )
    return { name: `?.${name}`, taints: [] };
  const typeName = /\w+(?=[\]\s]*(\|\s*None)?$)/.exec(type.slice(0, 200))?.[0] ?? "";
  const typeCell = cellOf(scope, typeName);
  const model = typeCell ? read(typeCell) : unknown;
  if (
    route.by === "fastapi" &&
    (plainType.test(type) || roles.restricted.test(written) || /Enum/.test(model.name ?? ""))
  )
    return plain;
  if (roles.injected.test(model.name ?? "") || /Dep$|^Current/.test(typeName)) return { name: `?.${name}`, taints: [] };
  const isOneSegment = new RegExp(`<((string|str):)?${name}>|\\{${name}\\}`).test(route.address);
  const value = input(name, place, isOneSegment ? ["path", "text"] : /\b(dict|Dict|Any)\b/.test(type) ? [] : ["text"]);
  return /\bUploadFile\b/.test(type) ? { ...value, name: "<upload>" } : shapedBy(model, value, place);
}

function input(name: string, place: CodePlace, marks = ["text"]): Value {
  const { taints } = tainted("input", `<request>.json.${name}`, place, name);
  return { taints: taints.map((taint) => ({ ...taint, marks })) };
}
