import { isTestFile } from "../../domain/file-kinds";
import type { Change } from "../code/change";
import { type ParsedChange, parsedChange } from "../code/parsed-change";
import type { SourceFile } from "../code/source-file";
import { inFolder } from "./folders";

const testSupport =
  /(^|\/)(_*(fixtures?|mocks?|snapshots?)_*|test-?d|testdata|test[-_]?(utils|helpers|support)|cypress|\.storybook)\/|^(support|(src\/)?testing)\/|\.(stories|test-d|tst|cy|bench|fixtures?|mocks?)\.\w+$|(^|\/)(setup[-_.]?tests?|(vitest|jest)\.setup)\.\w+$/i;
const madeByTools =
  /(^|\/)(_*generated_*|_?vendor(ed)?|third[_-]party|dist|coverage|\.yarn|migrations?|alembic)\/|^(build|out)\/|[._-](gen|generated|min|bundle|pb|pb2|pb2_grpc)\.\w+$|\.(d\.[cm]?ts|pyi)$/i;
const samples =
  /^((packages|apps)\/([^/]+\/)?)?(examples?|samples?|demos?|docs?|docs_src|bench|benchmarks?|playground)\//i;

function isForTests(file: string): boolean {
  return isTestFile(file) || testSupport.test(file);
}

export function isMadeByTools(file: string): boolean {
  return madeByTools.test(file);
}

export function isTranslation(file: string): boolean {
  return /(^|\/)(locales?|i18n|l10n|translations?|langs?)\/|(^|[/._-])translations?\.\w+$/i.test(file);
}

/** Run by the project's makers, and no part of the product. */
export function isTooling(file: string): boolean {
  return /(^|\/)(scripts?|\.[^/]+)\/|^(bin|tools)\/|[.-](config|conf|workspace)\.\w+$|(^|\/)(\.[^/]+|(gulp|grunt|plop|jake|danger|nox)file\.\w+)$/i.test(
    file,
  );
}

/** Written by the project's makers for the product: no test, sample, or output of a tool. */
export function isOwnSource(file: string): boolean {
  return !isForTests(file) && !isMadeByTools(file) && !samples.test(file);
}

/** The changed code that is the project's own. */
export function ownChange(change: Change, wanted: (file: string) => boolean = () => true): ParsedChange {
  // A mark that the change itself puts on a file would be a way to switch a gate off.
  const marked = change.files.filter(({ before, after }) => saysGenerated(change.before ? before : after));
  const generated = new Set(marked.map(({ path }) => path));
  return parsedChange(
    change,
    (file) => isOwnSource(file) && !generated.has(file) && !isFromKit(change, file) && wanted(file),
  );
}

export function saysGenerated(file: SourceFile | null): boolean {
  const mark = /^[ \t]*(\/\/|\/?\*|#).*(@generated|auto-?generated|generated (by|from|with)|do not (edit|modify))/im;
  return mark.test(file?.text.slice(0, 600) ?? "");
}

/** shadcn's command copies whole components into the project. */
export function isFromKit({ after }: Change, file: string): boolean {
  const [found, folder = ""] = /^(.*?\/)??(?:(?:src|app)\/)?(?:lib\/)?components\/ui\//.exec(file) ?? [];
  return (
    found !== undefined &&
    [inFolder(folder, "components.json"), "components.json"].some((list) => after.files.has(list))
  );
}
