import { oneOf } from "../../../domain/one-of";

/**
 * A mark is the kind of sink that data is safe for, or `*` for all. Others say what is known of it: `text` (it is no
 * object), `resolved` (a path with no `..` left), `address` (a parsed URL), `slash` and `one-slash` (how it begins),
 * `looked-up` (the numeric addresses of a host) and `dotless` (a piece of a text that was split at its dots).
 */
type Marking = { name: RegExp; marks: string[] };

const encoded = ["xss", "ssrf", "redirect", "path", "filter", "text"];

/** The first that matches holds. */
export const cleaners: Marking[] = [
  {
    name: /^(Number(\.parse\w+)?|parseInt|parseFloat|BigInt|Boolean|Date|Math\.\w+|int|float|bool|len|round|abs)$/,
    marks: ["*"],
  },
  { name: /(^|\.)(Decimal|UUID|ObjectId|slugify|strptime|fromisoformat)$/, marks: ["*"] },
  {
    name: /^shlex\.(quote|join)$|^pipes\.quote$|^shell-(quote|escape)|shellEscape|escapeShell/i,
    marks: ["command", "text"],
  },
  {
    name: oneOf(
      /^(mysql2?|sqlstring|pg|pg-format|sequelize)\b.*(escape|format)\w*$/i,
      /^pg-format$/i,
      /(^|\.)(escapeId|escapeLiteral|escapeIdentifier|escape_string|quote_ident|quote_name|Identifier|Literal)$/i,
      /(db|pool|conn|connection)\w*(\(\))?\.escape$/i,
    ),
    marks: ["sql", "text"],
  },
  {
    name: /^encodeURIComponent$|^urllib\.parse\.(quote|quote_plus|urlencode)$|^querystring\.stringify$/,
    marks: encoded,
  },
  {
    name: /(^|\.)(basename|secure_filename|safe_join|get_valid_filename)$|^(sanitize-filename|filenamify)$/,
    marks: ["path", "text"],
  },
  { name: /mongo-?sanitize|sanitizeFilter/i, marks: ["text"] },
  {
    name: oneOf(
      /(^|\.)(escape|conditional_escape|strip_tags|escapejs)$/i,
      /escape[-_]?html|html[-_]?escape|sanitize|purify|^(xss|serialize-javascript)\b/i,
      /^(bleach|nh3)\.clean$|^he\.encode$/i,
    ),
    marks: ["xss", "text"],
  },
];

/** Functions that hand their argument on. `joins` strings all arguments together, and `part` takes a piece of one. */
export const passers: (Partial<Marking> & { name: RegExp; joins?: boolean; part?: string; undoes?: string[] })[] = [
  {
    name: /^path(\.posix)?\.(join|resolve|normalize|relative)$|^os\.path\.(abspath|realpath|normpath|relpath)$/,
    joins: true,
    marks: ["resolved"],
  },
  { name: /^os\.path\.(join|expanduser)$|^pathlib\.(Pure)?(Posix)?Path$/, joins: true },
  { name: /^path\.extname$|^os\.path\.splitext$/, part: "extension", marks: ["path"] },
  { name: /^(url\.)?URL$|^url\.parse$|(^|\.)(urlparse|urlsplit|url_parse)$/, marks: ["address"] },
  {
    name: /^decodeURI(Component)?$|^unescape$|^urllib\.parse\.unquote\w*$|^html\.unescape$/,
    undoes: encoded.slice(0, -1),
  },
  {
    name: oneOf(
      /^(String|str|repr|bytes|atob|encodeURI|Buffer\.(from|concat)|io\.(Bytes|String)IO|textwrap\.dedent|shlex\.split)$/,
      /^base64\.\w*decode$/,
    ),
    marks: ["text"],
  },
  {
    name: /^(lodash|validator)[./](trim\w*|toLower|toUpper|toString|capitalize|truncate|normalizeEmail)$/,
    marks: ["text"],
  },
  { name: /^(util\.)?TextEncoder\(\)\.encode$/, marks: ["text"] },
  { name: /^JSON\.stringify$|^json\.dumps$/, marks: ["text", "json"] },
  { name: /^JSON\.parse$|^(json|ujson|orjson)\.loads$/, undoes: ["text"] },
  {
    name: /^(URLSearchParams|Object\.fromEntries|structuredClone|dict|(querystring|qs)\.parse|urllib\.parse\.parse_qsl?)$/,
  },
  { name: /^marked(\.marked)?(\.parse)?$|^markdown2?\.markdown$|\.makeHtml$|^snarkdown$/, marks: ["text"] },
  { name: /^(sqlalchemy(\.sql)?|sqlmodel)\.text$|^urllib\.request\.Request$|^os\.path\.common(path|prefix)$/ },
  {
    name: /^socket\.(gethostbyname|getaddrinfo)$|^ipaddress\.ip_address$|^dns(\/promises|\.promises)?\.(lookup|resolve4?)$/,
    marks: ["looked-up"],
  },
];

/** Calls that answer yes or no. The marks hold when the answer is `when`. */
export const namedTests: (Marking & { when: boolean; on?: "receiver" })[] = [
  { name: /^(Number\.)?isNaN$/, marks: ["*"], when: false },
  { name: /\.(isdigit|isnumeric|isdecimal|isalnum|isalpha|isidentifier)$/, marks: ["*"], when: true, on: "receiver" },
  {
    name: oneOf(
      /(^|\.)is(Safe)?(Integer|Finite|Int|UUID|Numeric|Alphanumeric|MongoId|IP(v[46])?|FQDN|In|ValidObjectId)$/,
      /ObjectId\.isValid$|^uuid\.validate$/,
    ),
    marks: ["*"],
    when: true,
  },
  { name: /^isinstance$|\.is(String|Email)$/, marks: ["text"], when: true },
  { name: /\.is_relative_to$/, marks: ["path"], when: true, on: "receiver" },
  {
    name: /url_has_allowed_host_and_scheme$|is_?(safe|allowed|trusted|public|local)_?(url|redirect|host)\w*$/i,
    marks: ["ssrf", "redirect"],
    when: true,
  },
  { name: /is_?(private|internal|loopback)\w*$/i, marks: ["ssrf"], when: false },
  { name: /is_?(safe|inside|sub)_?path\w*$|^(is-path-inside|path-is-inside)$/i, marks: ["path"], when: true },
];

/** Once such a call has returned, its first argument or its receiver has these marks. */
export const throwsUnlessSafe: (Marking & { on?: "receiver" })[] = [
  { name: /\.relative_to$/, marks: ["path"], on: "receiver" },
  { name: /^(int|float|uuid\.UUID|BigInt)$/, marks: ["*"] },
];

export const neverReturns =
  /^(flask\.abort|sys\.exit|process\.exit|next\/navigation\.(notFound|redirect)|<request>\.throw)$/;

/** Members that the runtime fills in, on a list, an upload, an address or a reply. */
export const harmlessMember = /^(length|size|protocol|scheme|port|mimetype|content_type|ok|status|buffer)$/;
export const uploadMember = /^(size|mimetype|content_type|buffer)$/;
export const upload =
  /^<request>\.formData\.|(file|upload|image|photo|picture|avatar|video|audio|attachment|document|blob)s?(\.\[\])?$/i;
export const harmlessMethod =
  /^(count|index|find|lastIndexOf|toFixed|getTime|toISOString|toLocale(Date|Time)?String|isoformat|strftime|hexdigest|exists|save|ends[wW]ith)$/;
export const fileName = /^pathlib\.\w+\(\)\.(name|stem|suffix)$/;
export const addressHost = /^(host|hostname|origin|netloc)$/;
export const privateAddress = /^is_(private|global)$/;

/** A type that leaves no room for an attack. */
export const plainType =
  /^((Optional|Annotated|list|List)\[)*(number|boolean|bigint|int|float|bool|Date|date|datetime|Decimal|(uuid\.)?UUID4?|conint|PositiveInt|Literal)\b(?!.*\bstr)|^["'][^"']*["']\s*\|/;

export const schemaMaker = /^(zod|yup|joi|valibot)\b/i;
export const schemaRun = /(^(zod|yup|joi)\b.*|[sS]chema\w*)\.((safeP|p)arse(Async)?|validate(Sync|Async))$/;
export const strictSchema =
  /\.(number|int|boolean|enum|nativeEnum|literal|uuid|cuid2?|date|datetime|regex|oneOf|valid|alphanum|(Integer|Float|Decimal|Boolean|Date|DateTime|UUID|Slug|Regex|\w*Choice)Field)\(/;
