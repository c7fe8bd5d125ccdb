// A string is taken to be for the owner unless one of these rules says otherwise. They go by place and by form,
// never by sentence.
import type { Node } from "@babel/types";
import { hole } from "./texts-of";

const notOwnerFacing = [
  /\.(test|scanners|d)\.tsx?$|\/(fixtures|generated|starters\/[^/]+)\//,
  /^lib\/(cli\/|owner\/goals\/draft\/read-goal-file\.ts)/,
  // The form inside “Commands (advanced)”.
  /^components\/project\/commands-form\.tsx$/,
  /^lib\/agents\/(roles\/|practice\/script\.ts)/,
  /^lib\/engine\/(tries\/progress-file|commit-change|supervision\/past-tries)\.ts$/,
];

/** These talk to a builder, so only what they put in one of the owner's fields is read. */
const buildersFiles = /^lib\/agents\/(tools\/|run-role\.ts)/;
const ownersFields = /^(fail|cause|next|headline|sentence|title|label|proposal)$/;

/** Names of fields, attributes, variables, functions and components whose whole content is out of scope. */
const closedNames = [
  /^[dD]etails?$|[a-z]Details?$/,
  /[fF]orBuilder$|^(commitMessage|rollbackMessage|userAgent)$/,
  /[a-z]Sql$/,
  /^(className|clsx|style|css)$|[a-z](Class|Classes)$/,
  /^(RegExp|raw|includes|startsWith|endsWith)$/,
  /^(git|tryGit|commitFiles|runTrusted|runConfined|runInstall|execute)$/,
];

/** Where even a single lower-case word is shown. Anywhere else, it is an id. */
const shownNames = /^(fail|count|cause|next|headline|sentence|title|label|lead|hint|placeholder|alt|aria-label)$/;

const codeForms = [
  /^(SELECT|INSERT|UPDATE|DELETE|CREATE|PRAGMA|BEGIN|VACUUM|WHERE) /,
  // A condition in SQL.
  / AND \S+ (=|IS|IN) /,
  /^(sudo|echo|git|npm|npx|pnpm|yarn|pip|uv|python|ssh|import) /,
  // A script or a pattern: a command-line flag, a shell variable, a redirection, or alternatives.
  /(^|\s)--?[a-z][a-z-]+|"\$[A-Z@]|>\/dev\/|\(\?:|\S\|\S/,
  // Class names or file names: no capitals, and three or more words in a row that are joined by a sign.
  /^(?!.*[A-Z])(.* )?(\S+[-:/.]\S+( |$)){3}/,
  // A style sheet.
  /\{ ?[a-z-]+: ?[^{}]+\}/,
];

export function isOwnerFacingFile(file: string): boolean {
  return /\.tsx?$/.test(file) && !notOwnerFacing.some((pattern) => pattern.test(file));
}

/** True when neither this node nor anything in it is read. */
export function isOutOfScope(node: Node, parent: Node | undefined): boolean {
  if (/^(Import(Declaration|Expression)|ThrowStatement|TS(LiteralType|TypeAliasDeclaration))$/.test(node.type))
    return true;
  if (parent?.type === "ObjectProperty" && parent.key === node) return true;
  if (node.type === "BinaryExpression" && /^[=!]==$/.test(node.operator)) return true;
  if (node.type === "NewExpression" && nameOf(node).endsWith("Error")) return true;
  if (node.type === "MemberExpression") return false;
  return isLogging(node) || isAdvancedSetting(node) || closedNames.some((pattern) => pattern.test(nameOf(node)));
}

/** `trail` runs from the string's own node up to the top of its file. */
export function isForOwner(text: string, trail: Node[], file: string): boolean {
  if (!/\p{L}/u.test(text.replaceAll(hole, ""))) return false;
  if (buildersFiles.test(file) && !trail.some((node) => ownersFields.test(nameOf(node)))) return false;
  if (trail[0]?.type.startsWith("JSX")) return true;
  const shown = isShown(trail);
  if (!text.includes(" ")) return shown || /^[A-Z][A-Za-z]+[.:!?…]?$/.test(text);
  const isSentence = /^[A-Z“][a-zX ].*[.?!]$/.test(text);
  return shown || isSentence || !codeForms.some((form) => form.test(text));
}

/** Whether the string, or the choice that it is a side of, goes straight onto a page or into a sentence. */
function isShown([, ...ancestors]: Node[]): boolean {
  const [holder, above] = ancestors.filter(({ type }) => !/^(Conditional|Logical)Expression$/.test(type));
  if (holder?.type === "TemplateLiteral") return /^[A-Z]?[a-z]* [a-z]/.test(holder.quasis[0]?.value.raw ?? "");
  if (holder?.type !== "JSXExpressionContainer") return shownNames.test(nameOf(holder));
  return above?.type !== "JSXAttribute" || shownNames.test(nameOf(above));
}

/** A section or fold that says “advanced” in its title. */
function isAdvancedSetting(node: Node): boolean {
  if (node.type !== "JSXElement") return false;
  return node.openingElement.attributes.some(
    (each) =>
      each.type === "JSXAttribute" &&
      /^(title|label)$/.test(nameOf(each)) &&
      each.value?.type === "StringLiteral" &&
      /^Advanced\b|\(advanced\)$/.test(each.value.value),
  );
}

function isLogging(node: Node): boolean {
  return (
    node.type === "CallExpression" &&
    node.callee.type === "MemberExpression" &&
    nameOf(node.callee.object) === "console"
  );
}

function nameOf(node: Node | null | undefined): string {
  switch (node?.type) {
    case "Identifier":
    case "JSXIdentifier":
      return node.name;
    case "ObjectProperty":
      return node.key.type === "StringLiteral" ? node.key.value : nameOf(node.key);
    case "VariableDeclarator":
      return nameOf(node.id);
    // A component such as GoalDetails is a part of a page like any other.
    case "FunctionDeclaration":
      return /^[a-z]/.test(nameOf(node.id)) ? nameOf(node.id) : "";
    case "JSXElement":
      return nameOf(node.openingElement.name) === "Details" ? "Details" : "";
    case "JSXAttribute":
      return nameOf(node.name);
    case "CallExpression":
    case "NewExpression":
      return nameOf(node.callee);
    case "TaggedTemplateExpression":
      return nameOf(node.tag);
    case "MemberExpression":
      return nameOf(node.property);
    default:
      return "";
  }
}
