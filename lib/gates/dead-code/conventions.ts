import type { SourceFile } from "../../analysis/code/source-file";
import { isTooling } from "../../analysis/imports/own-source";

const scriptConventions = [
  /(^|\/)(pages|routes|api|(edge-)?functions|middleware|plugins|layouts|composables|commands|bin|workers?|content)\//i,
  /(^|\/)(page|layout|route|loading|(global-)?error|not-found|forbidden|unauthorized|template|default)\.\w+$/,
  /(^|\/)(middleware|proxy|instrumentation(-client)?|sitemap|robots|manifest|mdx-components)\.\w+$/,
  /(^|\/)((opengraph|twitter)-image|(apple-)?icon|hooks\.(server|client)|entry[.-]\w+|root|routes)\.\w+$/,
  /(^|\/)(seed|sw|(service-?)?worker|gatsby-\w+|knexfile|[+_]\w+(\.\w+)?)\.\w+$|(^|\/)(seeds|seeders)\//i,
  // Written whole by Supabase's tool.
  /(^|\/)(supabase\/types|database\.types)\.ts$/,
  /^((apps|packages)\/[^/]+\/|[^/]+\/(?=src\/))?(src\/)?(index|main|server|app|cli)\.\w+$/i,
];
const pythonConventions = [
  /(^|\/)(management|templatetags|pages|api|functions|plugins|cogs|dags|spiders|bin|settings)\//,
  /(^|\/)(__\w+__|main|app|application|server|run|manage|[wa]sgi|settings\w*|urls|models|admin|apps|tasks)\.py$/,
  /(^|\/)(setup|conf|fabfile|locustfile|sitecustomize|lambda_function|handler|(streamlit|function)_app|\w+_hooks)\.py$/,
];

/** A framework or a person finds it by its name or place. */
export function isFoundByConvention(file: string): boolean {
  return (
    isTooling(file) || (file.endsWith(".py") ? pythonConventions : scriptConventions).some((name) => name.test(file))
  );
}

const acts = /^(expression|if|for|for_in|while|try|with)_statement$/;

/** Made to be run by hand: it does something as it loads, and offers nothing to other files. */
export function isStandAlone(file: SourceFile): boolean {
  const { text, language } = file;
  if (/^#!|\b__name__\s*==|\brequire\.main\b|\bimport\.meta\.main\b|\bprocess\.argv\b/.test(text)) return true;
  if (language !== "python" && /^export\b|\bmodule\.exports\b|^exports\.|\b(document|window)\./m.test(text))
    return false;
  return file
    .tree()
    .children()
    .some((node) => acts.test(String(node.kind())) && !/^(string|assignment)$/.test(String(node.child(0)?.kind())));
}

const loadedUnnamed = [
  /^@(types|babel|swc|emotion|angular|nestjs|prisma)\//,
  /^(react(-dom|-is|-native.*)?|expo(-.*)?|rxjs|reflect-metadata|zone\.js|typescript|tslib|core-js|sharp)$/,
  /^(pg(-.*)?|mysql2?|(better-)?sqlite3|tedious|encoding|bufferutil|utf-8-validate)$/,
  /^(sass|less|postcss|autoprefixer|tailwindcss)$/,
];

/** A framework, a driver or a build loads it without the project naming it. */
export function isLoadedUnnamed(name: string): boolean {
  return loadedUnnamed.some((names) => names.test(name));
}
