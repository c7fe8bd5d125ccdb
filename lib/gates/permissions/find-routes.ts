import type { Code } from "../../analysis/code/code";
import type { SourceFile } from "../../analysis/code/source-file";
import type { DeclaredRoute } from "../../checkout/permissions/types";
import { snakeCase } from "../../policy/personal-details";
import { findMounts, prefixOf } from "./mounts";

/** `router` is the variable that it is declared on, where one may be mounted. */
type Declared = { methods: string[]; path: string; at: number; router?: string };

const acts =
  /(^|_)(log_?(out|off)|sign_?out|delete|destroy|remove|unsubscribe|reset|clear|purge|wipe|drop|seed|migrate|send|resend|cancel|approve|reject|toggle|sync|cron|trigger|run|refund|charge|pay|revoke|activate|deactivate|verify|confirm|callback|webhooks?|shutdown|restart|scrape|generate|import|init|setup|update)(_|$)/;
/** A link with a secret in it is meant to open for whoever has it. */
const takesASecret = /:\w*(token|secret|code|key)\b/i;

/** The GET and POST routes that the code declares, less any that looks as if it acts. */
export async function findRoutes(code: Code, sources: SourceFile[]): Promise<DeclaredRoute[]> {
  const mounts = await findMounts(code, sources);
  const routes = sources.flatMap((source) =>
    declaredIn(source).flatMap(({ methods, path, at, router }) => {
      const prefix = router === undefined ? "" : prefixOf(source.path, router, mounts, sources);
      const place = { file: source.path, line: source.text.slice(0, at).split("\n").length };
      const whole = plainPath(prefix, path, source.language === "python");
      return (["GET", "POST"] as const)
        .filter((method) => methods.includes(method))
        .map((method) => ({ method, path: whole, ...place }));
    }),
  );
  const harmless = routes.filter(
    ({ path }) => !acts.test(snakeCase(path.replace(/:\w+/g, ""))) && !takesASecret.test(path) && !/[*(]/.test(path),
  );
  // Where two files declare one route, the one in a host's `api` folder is seldom the one that we start.
  const ordered = harmless.toSorted(
    (first, second) => Number(first.file.startsWith("api/")) - Number(second.file.startsWith("api/")),
  );
  return ordered.filter(
    (route, at) => ordered.findIndex(({ method, path }) => method === route.method && path === route.path) === at,
  );
}

function declaredIn({ path: file, text }: SourceFile): Declared[] {
  const all = (pattern: RegExp, read: (parts: string[]) => Omit<Declared, "at">): Declared[] =>
    [...text.matchAll(pattern)].map((match) => ({
      ...read(match.slice(1).map((part) => part ?? "")),
      at: match.index,
    }));
  const named = (words: string): string[] => words.toUpperCase().match(/\b(GET|POST)\b/g) ?? [];

  if (file.endsWith(".py"))
    return [
      ...all(
        /@(\w+)\.(get|post|route|api_route)\(\s*["']([^"'\n]*)["']([^)]*)/g,
        ([router, verb = "", path = "", rest = ""]) => ({
          methods: named(verb.endsWith("route") ? (/methods\s*=.*/s.exec(rest)?.[0] ?? "GET") : verb),
          path,
          router,
        }),
      ),
      ...(text.includes("urlpatterns")
        ? all(/\bpath\(\s*["']([^"']*)["']\s*,(?!\s*(?:include|admin\.site))/g, ([path = ""]) => ({
            methods: ["GET", "POST"],
            path,
            router: "",
          }))
        : []),
    ];

  const inFolder = /(?:^|\/)app((?:\/[^/]+)*)\/route\.[jt]s$/.exec(file)?.[1];
  if (inFolder !== undefined)
    return all(/export\s+(?:async\s+)?(?:function|const)\s+(GET|POST)\b|\bas\s+(GET|POST)\b/g, (verbs) => ({
      methods: verbs,
      path: inFolder,
    }));
  const inPages = /(?:^|\/)pages(\/api\/.*?)(?:\/index)?\.[jt]s$/.exec(file)?.[1];
  if (inPages) return [{ methods: ["GET", "POST"], path: inPages, at: 0 }];

  const controller = /@Controller\(\s*(?:["']([^"']*))?/.exec(text);
  const makesRouters = [
    ...text.matchAll(/(\w+)\s*=\s*(?:new\s+)?(?:express\(|(?:express\.)?Router\(|Hono\b|[Ff]astify\()/g),
  ].map(([, name]) => name);
  const isRouter = ({ router = "" }: Declared): boolean =>
    /^(app|server|fastify|\w*[rR]outer|\w*[rR]outes)$/.test(router) || makesRouters.includes(router);
  return [
    ...all(
      /(\w+)\s*\.(get|post)(?:<[^(\n]*>)?\(\s*["'`](\/[^"'`\n$]*)["'`]\s*,/g,
      ([router, verb = "", path = ""]) => ({ methods: named(verb), path, router }),
    ).filter(isRouter),
    ...all(/(\w+)\s*\.route\(\s*["'`](\/[^"'`\n]*)["'`]\s*\)(?=([^;]*))/g, ([router, path = "", chain = ""]) => ({
      methods: named(chain),
      path,
      router,
    })).filter(isRouter),
    ...(controller
      ? all(/@(Get|Post)\(\s*(?:["']([^"']*))?/g, ([verb = "", path]) => ({
          methods: named(verb),
          path: `${controller[1] ?? ""}/${path}`,
        }))
      : []),
    ...(/\bhandlers\s*:/.test(text)
      ? all(/createFileRoute\(\s*["']([^"']*)/g, ([path = ""]) => ({
          methods: text.match(/\b(GET|POST)(?=\s*:)/g) ?? [],
          path,
        }))
      : []),
    ...(text.includes("createServer")
      ? all(/\b(?:url|pathname|path)\s*===?\s*["'](\/[^"'?]*)["']/g, ([path = ""]) => ({
          methods: ["GET", "POST"],
          path,
        }))
      : []),
  ];
}

/** Next.js pages are made on the server, and so may hold whatever its database does. */
export function findNextPages(sources: SourceFile[]): DeclaredRoute[] {
  return sources.flatMap(({ path: file, text }) => {
    const folder = /(?:^|\/)app((?:\/[^/]+)*)\/page\.[jt]sx?$/.exec(file)?.[1];
    const isAsked =
      folder !== undefined &&
      !/^\s*["']use client/.test(text) &&
      /\bawait\b/.test(text) &&
      !acts.test(snakeCase(folder));
    return isAsked ? [{ method: "GET" as const, path: plainPath("", folder, false), file, line: 1 }] : [];
  });
}

/** Each framework's way to write a parameter becomes `:name`. In Python, a closing slash is part of the path. */
function plainPath(prefix: string, path: string, keepsSlash: boolean): string {
  const parts = `${prefix}/${path}`.split("/").filter((part) => part && !/^\(.*\)$|^\[\[/.test(part));
  const plain = parts.map((part) => part.replace(/^(?:<(?:\w+:)?|\{|\[(?:\.\.\.)?|[:$])(\w+).*$/, ":$1"));
  return `/${plain.join("/")}${keepsSlash && plain.length > 0 && (path || prefix).endsWith("/") ? "/" : ""}`;
}
