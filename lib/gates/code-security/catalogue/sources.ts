import { oneOf } from "../../../domain/one-of";
import type { Taint } from "../flow/value";

/** One name for a library, however it is imported. */
export function libraryName(from: string): string {
  return from.replace(/^node:/, "").replace(/^(fs\/promises|fs-extra|graceful-fs)$/, "fs");
}

/** What `from x import *` is known to bring in. */
export const starImports: Record<string, RegExp> = {
  os: /^(system|popen|path|remove)$/,
  subprocess: /^(run|call|Popen|check_output|check_call|getoutput)$/,
  flask: /^(request|redirect|Flask|send_file|render_template(_string)?|make_response|abort)$/,
  hashlib: /^(md5|sha\d+)$/,
};

/** Express, Next.js, Hono and Koa requests, page properties and Python requests all start from these. */
const requestRoot =
  /^(<request>|(flask|quart|bottle)\.request|<class>[\w.,]*(View|Set|Mixin|Handler)[\w.,]*\.request|Astro)(\.(req|request|nextUrl))*\./;

const requestParts = oneOf(
  /^(query|params|body|headers|cookies|files?|url|originalUrl|path|pathname|search|searchParams|href|queryStringParameters|pathParameters|data|rawBody|args|form|values|json|GET|POST|FILES|COOKIES|META|query_params|path_params|query_string|full_path|referrer|view_args|formData)$/,
  /^(json|text|formData|query|queries|param|parseBody|header|get|get_json|get_data|get_full_path|form|body)\([\w-]*\)$/,
);

/** Under these a visitor chooses the names too, so a `status` or a `host` there is input like any other. */
export const sentFields = oneOf(
  /^<request>\.((url|href)\.)?(query|params|body|json|get_json|data|args|form|values|GET|POST|cookies|searchParams|formData|query_params|path_params|\w+Parameters)\b/,
  /\buse(Search)?Params\(\)/,
  /\.(query|params|search|kwargs)\b/,
  /^(readBody|getQuery)\b/,
);

const otherInput = [
  /^(document\.)?location\.(hash|search|href|pathname)$|^document\.(URL|documentURI|referrer)$/,
  /(^|\.)(useSearchParams|useParams)\(\)$|\.useRouter\(\)\.(query|asPath)$|\.useLocation\(\)\.(search|hash)$/,
  /\.useRoute\(\)\.(query|params)$|\.\$route\.(query|params)$/,
  /^next\/headers\.(cookies|headers)\(\)$|^<message>\.data$/,
  /^(readBody|getQuery|getRouterParam)\(\w*\)$|^<class>[\w.,]*View[\w.,]*\.kwargs$/,
  /^<class>[\w.,]*RequestHandler\.(path|headers|rfile)$/,
];

/** What someone types into a page can hurt others only once it is shown, like what is stored. */
const typedOrKept = /^document\.(getElementById|querySelector)\([\w-]*\)\.value$|^(local|session)Storage\.getItem\(/;

export function sourceNamed(name: string, path: string): Pick<Taint, "origin" | "id"> | null {
  const root = requestRoot.exec(name)?.[0];
  const part = root && name.slice(root.length);
  if (part && requestParts.test(part))
    return { origin: "input", id: `<request>.${part.replace(/\(([\w-]*)\)$/, ".$1").replace(/\.$/, "")}` };
  if (path.endsWith(".py") && !name.startsWith("<class>")) return null;
  if (otherInput.some((pattern) => pattern.test(name))) return { origin: "input", id: name };
  return typedOrKept.test(name) ? { origin: "stored", id: name } : null;
}

/** Calls whose callback is handed data. */
export const listenerSources: { name: RegExp; origin: Taint["origin"]; gives: string; unless?: RegExp }[] = [
  { name: /^<request>\.on\(data\)$/, origin: "input", gives: "<request>.data" },
  { name: /^addEventListener\(message\)$/, origin: "input", gives: "<message>", unless: /\borigin\b/ },
  {
    name: oneOf(
      /\.on\((?!connect|error|close|end|exit|click|submit|change|data)[\w-]*\)$(?<=(socket|\bio|ws)\b.*)/i,
      /onSnapshot\(\)$|^\$\.(get|getJSON)\(/i,
    ),
    origin: "stored",
    gives: "",
  },
];

const storedByName = oneOf(
  /\.(find(Many|Unique|First|One|All|ById|ByPk|_one)\w*|fetch(all|one|many|row)|getDocs?|toArray|\$queryRaw\w*|get_or_404|first_or_404|get_object_or_404|useSWR|useQuery|useLoaderData)$/,
  /^swr$|\.(objects|query)\.\w+$|^(fetch|axios(\.(get|post))?)$|\.from\(\w*\)\.select$/,
  /\.prepare\(\)\.(all|get)$|^mongoose\.model\(\w*\)\.find$/,
);
const storedBySpelling =
  /(^|\.)(db|database|pool|client|conn|connection|cur|cursor)\.(query|execute|all|get|each)$|^[A-Z]\w+\.find$/;

export function readsStoredData(name: string, written: string): boolean {
  return storedByName.test(name) || storedBySpelling.test(written);
}

export const routeDecorator = /\.(route|api_route|get|post|put|patch|delete|websocket)$/;

export const registersRoute = [
  { by: "node", name: /\.(get|post|put|patch|delete|all|options|head)$/, address: /^[/*]/ },
  { by: "node", name: /\.route\(\w*\)(\.\w+\(\))*\.(get|post|put|patch|delete|all)$/, address: /^/ },
  { by: "node", name: /^(express|koa|connect|hono)\b.*\.(use|get|post|put|patch|delete|all)$/, address: /^/ },
  { by: "callable", name: /\.onCall$|^onCall$/, address: /^/ },
  { by: "node", name: /^https?2?\.create(Secure)?Server$|\.onRequest$|^(Deno\.)?serve$/, address: /^/ },
  { by: "django", name: /^django\.(conf\.)?urls\.(path|re_path|url)$/, address: /^/ },
  { by: "flask", name: /\.add_url_rule$/, address: /^\// },
];

/** How a parameter gives away what it holds. */
export const parameterRoles = {
  request: /^_?(req|request)$/,
  response: /^_?(res|resp|response|reply)$/,
  looseType: /^(any)?$/,
  requestType: oneOf(
    /^(express\.|http\.)?(Next|NextApi|Fastify|Http|Vercel|Auth\w*)?Request\b/,
    /^(http\.)?IncomingMessage\b|^GetServerSidePropsContext/,
  ),
  responseType: /^(express\.Response|NextApiResponse|FastifyReply|(http\.)?ServerResponse|VercelResponse)\b/,
  handler: /^(GET|POST|PUT|PATCH|DELETE|getServerSideProps|generateMetadata)$/,
  requestPattern: /^\{[^}]*\b(searchParams|req|request)\b/,
  pageFile: /(^|\/)(\+?page(\.server)?|layout|route|\+server)\.[jt]sx?$/,
  form: /^(formData|searchParams)$/,
  formType: /^FormData$/,
  serverAction: /^\s*["']use server["']/m,
  ownServerAction: /^\{\s*["']use server["']/,
  validator:
    /express-validator\.(param|body|query)\((\w+)\)\S*?\.(?:isInt|isNumeric|isUUID|isIn|isAlphanumeric|isMongoId|toInt)\(/g,
  pythonServer: oneOf(
    /\b(django|flask|fastapi|starlette|rest_framework|aiohttp|sanic)\b/,
    /\brequest\.(GET|POST|FILES|COOKIES|data|args|form|query_params)\b/,
  ),
  viewsFile: /(^|\/)(views?|api)(\.py$|\/)|_views\.py$/,
  numericArgument: /^(pk|id|year|month|day|page|args|format)$|_(id|pk)$/,
  injected: /\b(Depends|Security|BackgroundTasks|Session|AsyncSession|Response)\b/,
  restricted: /\b(pattern|regex)\s*=/,
};
