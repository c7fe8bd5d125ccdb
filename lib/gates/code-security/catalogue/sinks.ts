import { oneOf } from "../../../domain/one-of";
import type { CallEvent } from "../flow/run";
import { taintsIn, type Value } from "../flow/value";
import {
  address,
  everything,
  field,
  firstOf,
  isText,
  location,
  markupOnly,
  mongoFilter,
  nth,
  page,
  program,
  query,
} from "./sink-arguments";

export type SinkKind = "sql" | "filter" | "nosql" | "command" | "code" | "xss" | "path" | "ssrf" | "redirect";

/** `takes` picks what must not be input. Without it, that is the first argument, or else the first keyword. */
export type Sink = { kind: SinkKind; name: RegExp; takes?: (call: CallEvent) => (Value | undefined)[] };

export const callSinks: Sink[] = [
  {
    kind: "sql",
    name: oneOf(
      /\.(query|execute\w*|exec|run|get|all|each|prepare|one|oneOrNone|any|many|none|fetch\w*|read_sql\w*|exec_driver_sql|scalars?|getAllAsync|runAsync)$/,
      /(^|\.)(query|sql|execute|db(All|Get|Run)|runQuery)(\(\))?$/,
    ),
    takes: query,
  },
  {
    kind: "sql",
    name: oneOf(
      /\.(\$queryRawUnsafe|\$executeRawUnsafe|\w+Raw(?<!\$\w+)|unsafe|RawSQL|literal_column)$/,
      /(Prisma|sql|knex\S*|db|objects|[sS]equelize\S*)\.(raw|literal)$/,
      /^sqlalchemy(\.sql)?\.text$/,
      /(db|sa|sqlmodel|SQLAlchemy\(\))\.text$/,
    ),
  },
  { kind: "sql", name: /\.(raw|text)$/, takes: query },
  {
    kind: "sql",
    name: /\.(where|andWhere|orWhere|having)$/,
    takes: ({ args }) => args.slice(0, 1).filter(({ text }) => /=|\blike\b/i.test(text ?? "")),
  },
  {
    kind: "sql",
    name: /\.extra$/,
    takes: ({ options }) => ["where", "select", "tables", "order_by"].map((key) => field(options, key)),
  },
  {
    kind: "filter",
    name: /\.or_?$/,
    takes: ({ args }) =>
      args.slice(0, 1).filter(({ text }) => /\.(n?eq|i?like|[gl]te?|in|is|cs|fts)\./.test(text ?? "")),
  },
  {
    kind: "nosql",
    name: /\.(find|findOne\w*|find_one\w*|(update|delete)_?(One|Many|one|many)|countDocuments|exists)$/,
    takes: mongoFilter,
  },

  {
    kind: "command",
    name: oneOf(
      /^(child_process|shelljs)\.exec(Sync)?$/,
      /^execa\.(execaCommand|command)(Sync)?$/,
      /^os\.(system|popen)$/,
      /^subprocess\.get(status)?output$/,
      /^asyncio\.create_subprocess_shell$/,
    ),
  },
  {
    kind: "command",
    name: oneOf(
      /^child_process\.(spawn|execFile)(Sync)?$/,
      /^execa(\.execa(Sync)?)?$/,
      /^subprocess\.(run|call|Popen|check_output|check_call)$/,
    ),
    takes: program,
  },

  {
    kind: "code",
    name: /^(eval|exec|require|__import__)$|^vm\.(run\w+|Script|compileFunction)$|^importlib\.import_module$|^mathjs\.eval$/,
  },
  { kind: "code", name: /^Function$/, takes: everything },
  { kind: "code", name: /^set(Timeout|Interval)$/, takes: ({ args }) => args.slice(0, 1).filter(({ text }) => text) },
  {
    kind: "code",
    name: oneOf(
      /^flask\.render_template_string$/,
      /^(jinja2|mako\.template|django\.template)\.Template$/,
      /\.from_string$/,
      /^(ejs|pug|handlebars|nunjucks|lodash|underscore)\.(render|compile|renderString|template)$/,
    ),
  },
  {
    kind: "code",
    name: oneOf(
      /^(c?[pP]ickle|dill|marshal|joblib)\.loads?$/,
      /^jsonpickle\.decode$|^yaml\.(unsafe_load|full_load)$|^node-serialize\.unserialize$/,
    ),
  },
  {
    kind: "code",
    name: /^yaml\.load(_all)?$/,
    takes: ({ args, at, file }) => (/Safe|Base/.test(at.text()) || file.language !== "python" ? [] : [args[0]]),
  },

  {
    kind: "xss",
    name: oneOf(
      /^<response>(\.\w+\([\w-]*\))*\.send$/,
      /^<request>\.html$/,
      /^flask\.(make_response|Response)$/,
      /\.(HttpResponse(BadRequest|NotFound|Forbidden)?|HTMLResponse)$/,
    ),
    takes: page,
  },
  {
    kind: "xss",
    name: /^<response>(\.\w+\([\w-]*\))*\.(end|write)$|^(next\/server\.Next|fastapi\.)?Response$|\.wfile\.write$/,
    takes: markupOnly,
  },
  {
    kind: "xss",
    name: oneOf(
      /^document\.write(ln)?$/,
      /\.(createContextualFragment|setHTMLUnsafe|bypassSecurityTrustHtml|Markup|mark_safe|SafeString)$/,
      /^(\$|jQuery|jquery)\(.*\.html$|^html-react-parser$/,
    ),
  },
  { kind: "xss", name: /\.format_html$|^(\$|jQuery|jquery)(\(.*\.(append|prepend|before|after))?$/, takes: markupOnly },
  { kind: "xss", name: /\.insertAdjacentHTML$/, takes: nth(1) },
  { kind: "xss", name: /^<iframe>$/, takes: ({ options }) => [field(options, "srcDoc")] },

  {
    kind: "path",
    name: oneOf(
      /^fs(\.promises)?\.(readFile|writeFile|appendFile|create(Read|Write)Stream|unlink|rm|rmdir|remove|readdir|open|readJson|outputFile)(Sync)?$/,
      /^(io\.|codecs\.|aiofiles\.)?open$/,
      /^os\.(remove|unlink|rmdir|listdir)$/,
      /^shutil\.rmtree$|^flask\.send_file$|\.FileResponse$|^Bun\.(file|write)$/,
    ),
    takes: (call) => (call.name === "open" && call.file.language !== "python" ? [] : [firstOf(call)]),
  },
  {
    kind: "path",
    name: /^fs(\.promises)?\.(rename|copyFile|cp|copy|move)(Sync)?$|^shutil\.(copy\w*|move)$|^os\.(rename|replace)$/,
    takes: ({ args }) => args.slice(0, 2),
  },
  {
    kind: "path",
    name: /^<response>(\.\w+\([\w-]*\))*\.(sendFile|download)$/,
    takes: ({ args }) => (args.some((arg) => field(arg, "root")) ? [] : [args[0]]),
  },
  { kind: "path", name: /^flask\.send_from_directory$/, takes: nth(0) },
  {
    kind: "path",
    name: /\.(save|mv)$/,
    takes: ({ receiver, args }) => (taintsIn(receiver).some(({ id }) => /^<request>\.files/.test(id)) ? [args[0]] : []),
  },
  {
    kind: "path",
    name: /\.((read|write)_(text|bytes)|unlink|open)$/,
    takes: ({ receiver }) => (/Path\(|joinpath\(/.test(receiver.name ?? "") ? [receiver] : []),
  },

  {
    kind: "ssrf",
    name: oneOf(
      /^(fetch|(node|cross)-fetch|undici\.(fetch|request)|(axios|got|ky|needle|superagent|request)(\.create\(\))?(\.(get|post|put|patch|delete|head|request|stream))?|https?\.(get|request))$/,
      /^(puppeteer|playwright).*\.goto$/,
    ),
    takes: address,
  },
  {
    kind: "ssrf",
    name: oneOf(
      /^(requests|httpx|aiohttp)(\.\w*(Session|Client|session)\(\))?\.(get|post|put|patch|delete|head)$/,
      /^urllib2?(\.request)?\.(urlopen|urlretrieve)$/,
    ),
    takes: address,
  },
  { kind: "ssrf", name: /^(requests|httpx|urllib3)(\.\w+\(\))?\.(request|stream)$/, takes: nth(1) },

  {
    kind: "redirect",
    name: /^<(response|request)>(\.\w+\([\w-]*\))*\.(redirect|location)$/,
    takes: ({ args }) => args.slice(0, 2),
  },
  {
    kind: "redirect",
    name: oneOf(
      /^(flask|quart|django\.shortcuts|next\/navigation|@remix-run\/\w+|react-router(-dom)?|(next\/server\.Next)?Response|Astro)\.(redirect|permanentRedirect)$/,
      /\.(HttpResponse(Permanent)?Redirect|RedirectResponse)$/,
      /^(document\.)?location\.(assign|replace)$/,
      /^next\/\w+\.useRouter\(\)\.(push|replace)$/,
    ),
    takes: (call) => [firstOf(call)].filter(isText),
  },
  {
    kind: "redirect",
    name: /^<response>\.(setHeader|set|header|writeHead)$|^(next\/server\.Next)?Response$/,
    takes: location,
  },
];

/** Members that must not be set to input. */
export const setSinks: { kind: SinkKind; name: RegExp }[] = [
  { kind: "xss", name: /\.(innerHTML|outerHTML|srcdoc)$/ },
  { kind: "redirect", name: /^((window|document)\.)?location\.href$|^(window|document)\.location$/ },
];

/** Fields of any object that must not be input. */
export const fieldSinks: { kind: SinkKind; key: string }[] = [
  { kind: "code", key: "$where" },
  { kind: "xss", key: "__html" },
];

export function takenBy({ takes }: Sink, call: CallEvent): Value[] {
  return (takes ? takes(call) : [firstOf(call)]).filter((value) => value !== undefined);
}
