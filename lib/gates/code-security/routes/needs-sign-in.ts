import { argumentsOf } from "../../../analysis/app-code/calls";
import { isFunction, startOf } from "../../../analysis/app-code/nodes";
import { resolve, viewOf } from "../../../analysis/app-code/view";
import type { SourceFile } from "../../../analysis/code/source-file";
import { oneOf } from "../../../domain/one-of";
import type { RouteHandler } from "./list-routes";

const asksWho = oneOf(
  /auth(?!or(?!i[sz]))|session|jwt|bearer|cookie|current_?user|logged_?in|signed_?in|permission|\b40[13]\b|forbidden/i,
  /\b(req(uest)?|locals|state|g)\.user|\.headers\b|\.header\(|\bheaders\(\)|(api|admin|secret)[_-]?(key|token|password)|\btoken\b/i,
  /\b(require|ensure|verify|assert|check|is|must)_?(be_?)?(admin|user|role|owner|login|access|staff)|\bDepends\(|\bSecurity\(/i,
);
const database =
  /\w*: *(Annotated\[)?\w*Session\w*|\bdb\.session\b|Depends\(\w*(db|session|conn)\w*\)|\bSession(Local)?\(.*|\bsession\.(query|exec\w*|add|commit|delete|refresh|scalars?|close|get(?=\([A-Z]))/g;
const turnsAway = /\b40[13]\b|unauthori[sz]ed|forbidden|redirect|jwtVerify/i;
const guardName =
  /auth(?!or(?!i[sz]))|protect|guard|require[A-Z_]|verify|ensure|admin|jwt|log(ged)?_?in|check|restrict|api_?key/i;
const noGuard =
  /^(express\.|cors|json|bodyParser|upload|multer|asyncHandler|catchAsync|@?(csrf_exempt|cross_origin|cache|require_(GET|POST|http)))|limit|valid|^\{\s*schema\b(?!.*(preHandler|onRequest))/is;

/** Whether anything might ask who is calling. Middleware that we do not know is taken to, so that doubt raises no alarm. */
export function needsSignIn(route: RouteHandler, server: SourceFile[]): boolean {
  return (
    asksWho.test(route.code.replace(database, "")) ||
    route.before.some((each) => !noGuard.test(each)) ||
    server.some((file) => (file.language === "python" ? guardsInPython : guardsInScript)(file, route))
  );
}

function guardsInScript(file: SourceFile, route: RouteHandler): boolean {
  if (
    /(^|\/)(middleware|proxy|hooks\.server)\.\w+$/.test(file.path) &&
    /\bexport\b/.test(file.text) &&
    !/\bnext\(\);/.test(file.text.replace(/\.next\(\)/g, ""))
  )
    return asksWho.test(file.text) && matcherCovers(file.text, route.address);
  if (/\bAPP_GUARD\b|\.useGlobalGuards\(|\.apply\(\s*\w*Auth/.test(file.text)) return true;
  if (!/\.(use|all|addHook)\(/.test(file.text)) return false;
  const view = viewOf(file);
  return view.calls().some((call) => {
    if (!/^(use|all|addHook)$/.test(call.name)) return false;
    const given = argumentsOf(call);
    const prefix = /^["'`](\/[^*:"'`]*)/.exec(given[0]?.text() ?? "")?.[1]?.replace(/\/$/, "");
    const isGuard = given.some((each) => {
      const value = resolve(view, each);
      if (value && isFunction(value)) return turnsAway.test(view.code(value));
      const name = each.text().split("(")[0] ?? "";
      return !/^["'`]|(route[sr]?|limiter)$/i.test(name) && guardName.test(name);
    });
    if (!isGuard) return false;
    const isOnTheWay = !prefix || `${route.address}/`.startsWith(`${prefix}/`);
    // In one file, what is registered first runs first.
    if (file === route.file) return call.start <= startOf(route.at) && (isOnTheWay || !call.callee.startsWith("app."));
    const isMounted = mentions(file, route.file);
    if (!prefix) return isMounted || /^(app|server|fastify)\./.test(call.callee);
    // Of the routers that one file mounts, a guard is for the one beside it. A guard alone is for all below its address.
    const isAlone = given.length === 2;
    return (
      isOnTheWay ||
      (isMounted && (isAlone ? !/admin/.test(prefix) : mountsIt(file, given.at(-1)?.text() ?? "", route.file)))
    );
  });
}

/** Next.js runs its middleware only where the `matcher` says. */
function matcherCovers(text: string, address: string): boolean {
  const matcher = /\bmatcher\s*:(.*)/s.exec(text)?.[1];
  if (!matcher) return true;
  return [...matcher.matchAll(/["'](\/[^"']*)["']/g)].some(([, pattern = ""]) => {
    const excepted = /^\/\(\(\?!([^)]*)/.exec(pattern)?.[1]?.split("|");
    if (excepted) return !excepted.some((start) => address.startsWith(`/${start}`));
    return address.startsWith(pattern.replace(/\/?[:(].*/, ""));
  });
}

function guardsInPython(file: SourceFile, route: RouteHandler): boolean {
  const { text } = file;
  if (/LoginRequiredMiddleware|add_middleware\(\s*\w*Auth|permissions\.Is(Authenticated|Admin)\w*["']/.test(text))
    return true;
  // Django's list of addresses can wrap a view.
  if (route.address === "" && /urlpatterns/.test(text) && /_required\(/.test(text)) return true;
  if (/\b(FastAPI|include_router)\([^\n]*(\n +[^\n]*)*?dependencies *=/.test(text)) return true;
  if (file === route.file && /\bAPIRouter\([^)]*dependencies *=/.test(text)) return true;
  return [
    ...text.matchAll(/@(\w+)\.(before_(?:app_)?request|middleware)\b(.*\n(?:@.*\n)*.*\n(?:[ \t].*\n|\n)*)/g),
  ].some(
    ([, owner, hook, body = ""]) =>
      (file === route.file || owner === "app" || hook === "before_app_request") &&
      (turnsAway.test(body) || /_required/.test(body)),
  );
}

function stemOf({ path }: SourceFile): string {
  return /([^/]+?)(\/index)?\.\w+$/.exec(path)?.[1] ?? "";
}

function mentions(file: SourceFile, other: SourceFile): boolean {
  return file.text.includes(`/${stemOf(other)}`);
}

/** `router` is a name that was imported from `other`, or the `require` itself. */
function mountsIt(file: SourceFile, router: string, other: SourceFile): boolean {
  const lines = file.text
    .split("\n")
    .filter((line) => /\b(import|require)\b/.test(line) && line.includes(`/${stemOf(other)}`));
  return lines.some((line) => line.includes(router));
}
