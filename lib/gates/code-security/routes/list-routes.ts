import type { SgNode } from "@ast-grep/napi";
import { argumentsOf, asCall, type Call, chainAfter } from "../../../analysis/app-code/calls";
import { handlersOf } from "../../../analysis/app-code/handlers";
import { is, isFunction, nameOf, ofKind } from "../../../analysis/app-code/nodes";
import { resolve, type View, viewOf } from "../../../analysis/app-code/view";
import type { SourceFile } from "../../../analysis/code/source-file";

/** `code` is the handler's, without comments. `before` is its own middleware, wrappers and decorators. */
export type RouteHandler = {
  file: SourceFile;
  at: SgNode;
  method: string;
  address: string;
  code: string;
  before: string[];
};

const verb = /^(get|post|put|patch|delete|all)$/;

/** The routes that one file declares. `server` is where a handler from another file is looked for. */
export function routesIn(file: SourceFile, server: SourceFile[]): RouteHandler[] {
  const view = viewOf(file);
  if (view.isPython) return decorated(view);
  return [...view.calls().flatMap((call) => registered(view, call, server)), ...byPlace(view), ...inControllers(view)];
}

/** `router.get("/:id", guard, handler)`, and `router.route("/:id").get(handler)`. */
function registered(view: View, call: Call, server: SourceFile[]): RouteHandler[] {
  if (!call.callee.includes(".") || !(verb.test(call.name) || call.name === "route")) return [];
  const [first, ...rest] = argumentsOf(call);
  const path = /^["'`](\/.*)["'`]$/.exec(first?.text() ?? "")?.[1];
  if (!path) return [];
  const links = call.name === "route" ? chainAfter(call).links : [call];
  return links.flatMap((link, index) => {
    const given = link === call ? rest : argumentsOf(link);
    const wrapper = asCall(given.at(-1));
    const code = codeOfHandler(view, wrapper ? argumentsOf(wrapper).at(-1) : given.at(-1), server);
    if (code === null || !verb.test(link.name)) return [];
    const forAll = links.slice(0, index).flatMap((each) => (each.name === "all" ? argumentsOf(each) : []));
    const before = [...forAll, ...given.slice(0, -1)].map(view.code).concat(wrapper?.callee ?? []);
    const address = `${/^(app|server)\./.test(call.callee) ? "" : mountOf(view)}${path}`;
    return { file: view.file, at: call.node, method: link.name.toUpperCase(), address, code, before };
  });
}

function codeOfHandler(view: View, given: SgNode | undefined, server: SourceFile[]): string | null {
  const own = resolve(view, given);
  if (own && isFunction(own)) return view.code(own);
  const name = is(own, /^(identifier|member_expression)$/) && own?.text().split(".").at(-1);
  if (!name) return null;
  const found = server
    .filter(({ text, language }) => language === "script" && text.includes(name))
    .map(viewOf)
    .flatMap((other) =>
      ofKind(other.root, "function_declaration", "function_expression", "arrow_function", "method_definition")
        .filter((node) => nameOf(node)?.split(".").at(-1) === name)
        // With the wrapper that it may be in.
        .map((node) => other.code(is(node.parent(), /^arguments$/) ? (node.parent()?.parent() ?? node) : node)),
    );
  // Of several with that name, it is not known which is meant.
  return found.length === 1 ? (found[0] ?? null) : null;
}

/** Where a router is taken to be mounted: the prefix that it states, or else the name of its file. */
function mountOf({ file }: View): string {
  const stated = /\b(?:url_)?prefix\s*[=:]\s*["'](\/[^"']*)["']/.exec(file.text)?.[1];
  const stem =
    /([a-z]+?)(?:[._-]?(?:routes?|router)|\/(?:index|routes|router|views))?\.\w+$/i.exec(file.path)?.[1] ?? "";
  if (stated) return stated;
  if (/^(app|server|main|index|routes?|router|api|views|src)$/i.test(stem)) return "";
  // `userRoutes.js` serves `/users`.
  return /^admin|s$/.test(stem) ? `/${stem}` : `/${stem}s`;
}

/** Next.js, SvelteKit and Vercel go by a file's place. A bare `node:http` server compares addresses itself. */
function byPlace(view: View): RouteHandler[] {
  const { file } = view;
  const place = /(?:^|\/)(?:(?:app|routes)(\/.*)\/(?:route|\+server)|(?:pages\/)?(api\/.*?)(?:\/index)?)\.\w+$/.exec(
    file.path,
  );
  return handlersOf(view).flatMap(({ node, name, reached, before }) => {
    const route = { file, at: node, code: view.code(node), before };
    if (reached === "server")
      return ofKind(node, "if_statement").flatMap((branch) => {
        const test = branch.field("condition")?.text() ?? "";
        const address = /(?:url|path\w*) *===? *["'](\/[^"']*)["']/.exec(test)?.[1];
        const method = /["'](POST|PUT|PATCH|DELETE)["']/.exec(test)?.[1] ?? "GET";
        const upToIt = route.code.slice(0, route.code.indexOf(test));
        const code = view.code(branch.field("consequence") ?? branch);
        return address
          ? { file, at: branch, method, address, code, before: /\b40[13]\b|auth/i.test(upToIt) ? [upToIt] : [] }
          : [];
      });
    if (!place || reached !== "framework") return [];
    const method = /^[A-Z]+$/.test(name) ? name : /method *!==? *["']POST/.test(route.code) ? "POST" : "GET";
    return { ...route, method, address: place[1] ?? `/${place[2]}` };
  });
}

/** NestJS: `@Get(":id")` on a method of a class with `@Controller("users")`. */
function inControllers(view: View): RouteHandler[] {
  if (!view.file.text.includes("@Controller(")) return [];
  const pathIn = (decorator = ""): string => /["'`]([^"'`]*)/.exec(decorator)?.[1] ?? "";
  return ofKind(view.root, "method_definition").flatMap((node) => {
    const owner = node.parent()?.parent();
    const around = [...(owner?.parent()?.children() ?? []), ...(owner?.children() ?? [])];
    const decorators = around.filter((each) => is(each, /^decorator$/)).map(view.code);
    for (let above = node.prev(); above && is(above, /^(decorator|comment)$/); above = above.prev())
      if (is(above, /^decorator$/)) decorators.push(above.text());
    const route = decorators.find((each) => /^@(Get|Post|Put|Patch|Delete)\(/.test(each));
    if (!route) return [];
    const address = `/${pathIn(decorators.find((each) => each.startsWith("@Controller(")))}/${pathIn(route)}`;
    const before = decorators.filter((each) => each !== route && !/^@(Controller|Api|HttpCode)/.test(each));
    const method = route.slice(1, route.indexOf("(")).toUpperCase();
    return { file: view.file, at: node, method, address, code: view.code(node), before };
  });
}

/** Flask and FastAPI state an address. A Django view has none in sight. */
function decorated(view: View): RouteHandler[] {
  return handlersOf(view).flatMap(({ node, before }) => {
    const whole = node.parent();
    const head = is(whole, /^decorated_definition$/) ? (whole?.text().split(/^\s*(?:async )?def /m)[0] ?? "") : "";
    // A method's class may say who is let in.
    if (/^(async )?def \w+\(\s*self\b/.test(node.text())) return [];
    const [, owner, name = "route", path] =
      /@([\w.]+)\.(route|get|post|put|patch|delete|api_route)\(\s*["']([^"']*)/.exec(head) ?? [];
    const methods = verb.test(name)
      ? [name.toUpperCase()]
      : (head.match(/\b(GET|POST|PUT|PATCH|DELETE)\b/g) ?? ["GET"]);
    const address = path === undefined ? "" : `${owner === "app" ? "" : mountOf(view)}${path}`;
    return methods.map((method) => ({ file: view.file, at: node, method, address, code: view.code(node), before }));
  });
}
