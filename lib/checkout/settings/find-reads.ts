import type { AppSource } from "../stacks/app-sources";

/** One place where code reads a variable. */
export type VariableRead = { name: string; hasDefault: boolean };

const name = "([A-Za-z_]\\w*)";
const upper = "([A-Z][A-Z0-9_]+)";
const quote = "[\"'`]";
const environment = "(?:process\\.env|import\\.meta\\.env|Bun\\.env)";
/** Something other than nothing, or than another variable. */
const value = `(?!\\s|${quote}{2}|(?:None|null|undefined|process|import|os|throw)\\b|\\(|\\))`;
const orElse = `(?:!?\\)?\\s*(?:\\|\\||\\?\\?|\\bor\\b)\\s*(${value}))?`;
const secondArgument = `(?:\\s*,\\s*(?:cast=\\w+,\\s*)?(?!cast=)(?:default\\s*=\\s*)?(?!default)(${value})|\\s*\\)${orElse})?`;

/** The first group is the name. Any other that takes part is a default. */
const patterns = [
  `${environment}\\??\\.${name}${orElse}`,
  `${environment}(?:\\?\\.)?\\[${quote}${name}${quote}\\]${orElse}`,
  `\\benviron\\[${quote}${name}${quote}\\](?!\\s*=[^=])`,
  `\\b(?:environ\\.get|getenv)\\(\\s*${quote}${name}${quote}${secondArgument}`,
  // A name with a second one after it is a table of secrets, which no variable can hold.
  `\\bst\\.secrets\\[${quote}${name}${quote}\\](?![.[])`,
  `\\bst\\.secrets\\.get\\(\\s*${quote}${name}${quote}${secondArgument}`,
  // Prisma, django-environ, decouple, Nest's ConfigService, and helpers such as requireEnv.
  `\\b(?:\\w*[eE]nv\\w*(?:\\.\\w+)?|config|\\w*[cC]onfig(?:Service)?\\.get(?:OrThrow)?(?:<[^>]*>)?)\\(\\s*${quote}${upper}${quote}${secondArgument}`,
].map((pattern) => new RegExp(pattern, "g"));

export function findReads({ file, text }: AppSource): VariableRead[] {
  if (!/env|config|BaseSettings|secrets/i.test(text)) return [];
  const direct = patterns
    .flatMap((pattern) => [...text.matchAll(pattern)])
    // Flask's own app.config is no variable.
    .filter(([whole]) => !(file.endsWith(".py") && whole.startsWith("config.get")))
    .map(([, found = "", ...defaults]) => ({ name: found, hasDefault: defaults.some((each) => each !== undefined) }));
  return [
    ...direct,
    ...(file.endsWith(".py") ? pydanticFields(text) : [...destructured(text), ...schemaKeys(text), ...listed(text)]),
  ];
}

function destructured(text: string): VariableRead[] {
  const blocks = text.matchAll(
    /\{([^{}]{1,2000})\}\s*=\s*(?:process\.env|import\.meta\.env)\b(?![.[])|import\s*\{([^{}]*)\}\s*from\s*["']\$env\/static/g,
  );
  return [...blocks]
    .flatMap(([, fields, imported]) => (fields ?? imported ?? "").split(","))
    .flatMap(
      (field) =>
        /^\s*([A-Z]\w*)/
          .exec(field)
          ?.slice(1)
          .map((name) => ({ name, hasDefault: /=\s*(?!\s|["']{2})/.test(field) })) ?? [],
    );
}

/** Zod, t3-env, Joi and envalid. */
function schemaKeys(text: string): VariableRead[] {
  if (!/process\.env\b(?![.[])|import\.meta\.env\b(?![.[])|createEnv|validationSchema/.test(text)) return [];
  const keys = text.matchAll(
    /\b([A-Z][A-Z0-9_]+):\s*(?:z|Joi|str|num|url|bool)\s*[.(]((?:(?!\b[A-Z][A-Z0-9_]+:)[^;]){0,300})/g,
  );
  return [...keys].map(([, name = "", rule = ""]) => ({ name, hasDefault: /\bdefault[(:]/.test(rule) }));
}

/** A list of required names, which a loop then looks up. */
function listed(text: string): VariableRead[] {
  if (!/(process|import\.meta)\.env\[\w/.test(text)) return [];
  return [...text.matchAll(/[[,]\s*["']([A-Z][A-Z0-9]*_[A-Z0-9_]+)["'](?=\s*[,\]])/g)].map(([, name = ""]) => ({
    name,
    hasDefault: false,
  }));
}

function pydanticFields(text: string): VariableRead[] {
  return [...text.matchAll(/^class \w+\([\w.]*BaseSettings\):((?:\r?\n(?:[ \t].*)?)+)/gm)].flatMap(([, body = ""]) => {
    const prefix = /env_prefix\s*=\s*["'](\w+)/.exec(body)?.[1] ?? "";
    const indent = /\n([ \t]+)\S/.exec(body)?.[1] ?? "";
    return [
      ...body.matchAll(new RegExp(`^${indent}(?!model_config)([A-Za-z]\\w*) *: *[^=\\n]+(?:= *(.*))?`, "gm")),
    ].map(([, field = "", given = ""]) => ({
      name: /\b(?:env|alias|validation_alias)=["'](\w+)/.exec(given)?.[1] ?? (prefix + field).toUpperCase(),
      hasDefault: !/^(\s*$|None|["']{2}|Field\((\.\.\.|(?!default)\w+=(?!.*default)))/.test(given),
    }));
  });
}
