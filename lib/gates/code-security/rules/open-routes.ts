import { lineOf, type SourceFile } from "../../../analysis/code/source-file";
import { isPersonalField, people, snakeCase } from "../catalogue/personal-data";
import { type RouteHandler, routesIn } from "../routes/list-routes";
import { needsSignIn } from "../routes/needs-sign-in";
import type { SecurityFlaw } from "./flaw";
import { isTooling, runsInBrowser } from "./places";

const mayConcernPeople =
  /user|member|customer|account|client|patient|employee|student|subscriber|lead|contact|applicant|admin|usuario|paciente/i;
const readsAll = [
  /\b(\w+?)(?:Model)?\.(?:find(?:Many|All)?\((?:\{\s*\})?\)|(?:query|objects)\.(?:all|values)\(\))/g,
  /\bquery\((\w+)\)\.all\(\)|\bselect\(\)\.from\((\w+)\)(?!\s*\.where)/g,
  /\bselect \* from "?(\w+)"?(?: order by [\w ,]+)?;?["'`]/gi,
];

/** Routes that give out or change people's records, or do an admin's work, for whoever asks. */
export function openRoutes(server: SourceFile[]): SecurityFlaw[] {
  return server
    .filter((file) => mayConcernPeople.test(file.path + file.text) && !runsInBrowser(file))
    .filter(({ path }) => /(^|\/)api\//.test(path) || !isTooling(path))
    .flatMap((file) => routesIn(file, server))
    .flatMap((route): SecurityFlaw[] => {
      const harm = harmOf(route);
      if (!harm || leavesItToRowRules(route) || needsSignIn(route, server)) return [];
      const { file, at, method, address } = route;
      // Without what may come from its file's name, so that a route which only moved is not new.
      const key = `${method} ${address.replace(/.*\/(?=[a-z])/i, "").replace(/[:<{[][^/]*/g, ":")}`;
      return [{ kind: harm, file: file.path, line: lineOf(at), key, code: `${method} ${address} ${at.text()}` }];
    });
}

function harmOf({ method, address, code }: RouteHandler): "open-read" | "open-change" | null {
  const segments = address.split("/").filter(Boolean);
  const isSlot = (segment: string): boolean => /^[:<{[]/.test(segment);
  const words = segments.filter((each) => !isSlot(each) && !each.startsWith("(")).map(snakeCase);
  const [last = "", beforeLast = ""] = words.toReversed();
  if (/log_?(in|out)|sign_?(in|up|out)|regist|auth|password|verify|health/.test(last)) return null;
  const deed = /(^|_)(all|list|get|export|search|delete|remove|update|edit|role|promote)(?=_|$)/g;
  const isAboutPeople = people.test(last.replace(deed, "").replace(/^_|\.(json|csv)$/g, "") || beforeLast);
  const isForAdmins = words.includes("admin");
  if (/^(GET|ALL)$/.test(method) && !/delete|remove/.test(last)) {
    const isOfMany = /s(\.\w+)?$|list|all|export|search/.test(last) || segments.some(isSlot);
    const isNamedSo = ((isAboutPeople && isOfMany) || (isForAdmins && last !== "admin")) && givesRecords(code);
    return isNamedSo || givesEveryone(code) ? "open-read" : null;
  }
  // Adding one is how people sign up.
  const isAdding = method === "POST" && !segments.some(isSlot) && !/delete|remove|update|edit|role|promote/.test(last);
  return isForAdmins || (isAboutPeople && !isAdding) ? "open-change" : null;
}

/** Not a bare page, a fixed answer, or a few chosen fields with nothing personal among them. */
function givesRecords(code: string): boolean {
  const body = code.replace(/^\s*(async )?def .*/, "");
  const replies =
    /(?:json|send|end|jsonify|JsonResponse|Response)\(\s*(?=[^\s)"'`])(.*)|\brender\w*\((?:request, *)?["'][^"']*["'],(.*)|\breturn (?!res\.|render|redirect)(.*)/g;
  const isData = (reply: string): boolean =>
    /[A-Za-z_]/.test(
      reply.replace(
        /(["'`]).*?\1|\w+ *:|\b(true|false|null|jsonify|json|(Next)?Response|return)\b|[\w.]+\.length|\blen\(\w+\)/gi,
        "",
      ),
    );
  if (![...body.matchAll(replies)].some(([, ...parts]) => isData(parts.join("")))) return false;
  const chosen =
    /\bselect +(?![*(]|\w+\.\*)([^;]{1,300}?) from\b|\bselect: *\{([^}]*)\}|\.(?:select|values)\(\s*(["'][^*)-]*)\)|\.map\((?![^;]*\.\.\.)([^\n]*=> *(?:\(\{|\w+\.\w+\))[^;]*)|\[(\{[^\]]*\}|\w+\.\w+) for /is.exec(
      code,
    );
  return !chosen || (chosen[0].match(/\w+/g) ?? []).some((word) => isPersonalField(word));
}

/** Whatever its address: it reads a whole table of people, and answers with it. */
function givesEveryone(code: string): boolean {
  return readsAll.some((form) =>
    [...code.matchAll(form)].some(({ 0: read, 1: table, 2: other, index }) => {
      if (!people.test(snakeCase(table ?? other ?? ""))) return false;
      const lead = code.slice(code.lastIndexOf("\n", index) + 1, index);
      const holder = /(\w+)\W{0,3}= *(await )?[\w.("'`]*$/.exec(lead)?.[1];
      const rest = code.slice(index + read.length);
      const isSent = holder
        ? new RegExp(
            `(json|send|jsonify|Response)\\([^;\\n]*\\b${holder}\\b(?!\\.length)|return ${holder}\\b(?!\\.length)`,
          ).test(rest.replace(/\blen\(\w+\)/g, ""))
        : /json|send|return|Response/.test(lead);
      return isSent && givesRecords(code);
    }),
  );
}

/** With the public key, Supabase itself decides who gets which rows. */
function leavesItToRowRules({ code, file }: RouteHandler): boolean {
  return (
    /\.(from|table)\(\s*["']/.test(code) &&
    /supabase/i.test(file.text) &&
    !/service_?role|supabase_?admin|admin_?client/i.test(file.text)
  );
}
