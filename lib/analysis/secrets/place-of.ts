import { isTestFile } from "../../domain/file-kinds";

/** `live` is what the app runs on. A `template` is copied and filled in. A `sample` only shows or tests. */
export type FilePurpose = "live" | "template" | "sample";

const testSupport =
  /(^|\/)(__)?(fixtures?|mocks?|stubs?|snapshots?|test[-_]?(data|utils?|helpers?)|testing|cypress|playwright|cassettes|bench(marks?)?|\w+[-_]tests?)(__)?\/|[._-](tests?|spec|stories|mocks?|fixtures?|cy|e2e|test-d|tst)\.[^/]+$|\.(snap|test)$|(^|\/)(test(ing)?[._-]|mock|fixtures?\.|factories\.|(jest|vitest|playwright|cypress)\.|(pytest|tox)\.ini)[^/]*$/i;
const showing = /(^|\/)(docs?|docs_src|documentation|examples?|samples?|demos?|tutorials?)\//i;
const prose = /\.(mdx?|mdc|markdown|rst|adoc|http)$|(^|\/)(readme|changelog|changes|history|llms[\w-]*)(\.txt)?$/i;
const translation =
  /(^|\/)(locales?|i18n|l10n|lang(uages|s)?|translations?)[/.]|\.(pot?|xliff?|arb|strings|resx)$|(^|\/)(strings\.xml|messages[\w-]*\.(properties|json)|[a-z]{2}([-_][A-Z]{2})?\.(json|ya?ml))$/;
const madeByTools = /[.-]lock(\.\w+)?$|\.(sum|map|svg|min\.js)$|(^|\/)(vendor|third[-_]party|\.yarn)\//i;
const template = /(^|[/._-])(example|sample|template|tmpl|tpl|dist|schema)(\.\w+)?$|\.env\.defaults?$/i;
const checksOnly =
  /(^|\/)(\.github\/workflows|\.circleci|\.devcontainer)\/|(^|\/)\.(gitlab-ci|travis)\.yml$|[._-]ci(\.ya?ml)?$/;
const sourceCode =
  /\.([cm]?[jt]sx?|vue|svelte|astro|html?|ejs|pyi?|go|rb|php|java|kts?|scala|cs|rs|swift|dart|exs?|cc?|cpp|h|lua|prisma|graphql|tf|s?css)$/i;

export function placeOf(path: string): FilePurpose {
  if (isForTests(path) || translation.test(path) || madeByTools.test(path)) return "sample";
  if (isSettingsTemplate(path) || checksOnly.test(path)) return "template";
  return showing.test(path) || prose.test(path) ? "sample" : "live";
}

export function isForTests(path: string): boolean {
  return isTestFile(path) || testSupport.test(path);
}

export function isSourceCode(path: string): boolean {
  return sourceCode.test(path);
}

function isSettingsTemplate(path: string): boolean {
  return template.test(path) && (!isSourceCode(path) || /\.(example|sample|dist)\.\w+$/i.test(path));
}
