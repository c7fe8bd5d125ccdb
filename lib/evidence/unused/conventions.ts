import type { SourceFile } from "../code/source-file";
import { isTooling } from "../imports/own-source";

const anyOf = (list: string): string => list.trim().split(/\s+/).join("|");

const scriptFolders =
  anyOf(`pages routes api functions edge-functions middleware plugins layouts composables seeds seeders
  commands bin workers? content`);
const scriptNames =
  anyOf(`page layout route loading error global-error not-found forbidden unauthorized template default
  middleware proxy instrumentation(-client)? sitemap robots manifest (opengraph|twitter)-image (apple-)?icon
  mdx-components hooks(\\.\\w+)? entry[.-]\\w+ root routes seed sw service-?worker worker gatsby-\\w+ knexfile [+_]\\w+(\\.\\w+)?`);
const pythonFolders = anyOf("management templatetags pages api functions plugins cogs dags spiders bin settings");
const pythonNames =
  anyOf(`__\\w+__ main app application server run manage wsgi asgi settings\\w* urls models admin apps tasks
  setup conf conftest fabfile locustfile sitecustomize lambda_function handler streamlit_app function_app \\w+_hooks`);

const scriptConvention = new RegExp(
  `(^|/)(${scriptFolders})/|(^|/)(${scriptNames})\\.\\w+$|^((apps|packages)/[^/]+/|[^/]+/(?=src/))?(src/)?(index|main|server|app|cli)\\.\\w+$`,
  "i",
);
const pythonConvention = new RegExp(`(^|/)(${pythonFolders})/|(^|/)(${pythonNames})\\.py$`);

/** A framework or a person finds it by its name or place. */
export function isFoundByConvention(file: string): boolean {
  return isTooling(file) || (file.endsWith(".py") ? pythonConvention : scriptConvention).test(file);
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

/** Packages that a framework, a driver or a build loads without the project naming them. */
export const loadedUnnamed = new RegExp(
  `^(${anyOf(`@types/.* typescript tslib react react-dom react-is react-native-.* expo(-.*)? sharp core-js @babel/.* @swc/.*
    @emotion/.* @angular/.* @nestjs/.* rxjs reflect-metadata zone\\.js pg(-.*)? mysql2? sqlite3 better-sqlite3 tedious
    @prisma/.* sass less postcss autoprefixer tailwindcss encoding bufferutil utf-8-validate`)})$`,
);
