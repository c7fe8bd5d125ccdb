import path from "node:path";
import type { SourceFile } from "../../../analysis/code/source-file";
import { isTestFile } from "../../../domain/file-kinds";

/** Loaded by a test runner ahead of the tests. */
export function isSetUpFile(file: string): boolean {
  return /(^|\/)(conftest\.py|sitecustomize\.py|(setup[._-]?tests?|(jest|vitest|mocha|tests?|global)[._-]?(setup|teardown)[\w.-]*)\.[cm]?[jt]sx?|(tests?|__tests__)\/(setup|hooks)\.[cm]?[jt]s)$/i.test(
    file,
  );
}

/** Told by its name, or by the runner that it loads. */
export function holdsTests({ path: file, text, language }: SourceFile): boolean {
  if (language === "python") return isTestFile(file) || /^(def test_|class \w+\([\w.]*TestCase\))/m.test(text);
  return (
    language === "script" &&
    (isTestFile(file) || /["'](node:test|vitest|@jest\/globals)["']|^(describe|it|test)\(["'`]/m.test(text))
  );
}

/** What is kept beside the tests as the right answer. */
export function isSnapshot(file: string): boolean {
  if (/\.(snap|snapshot|ambr|golden)(\.cjs)?$|(^|\/)(__(\w+_)?snapshots__|[^/]*-snapshots)\//.test(file)) return true;
  return (
    /(^|\/)(tests?|__tests__|specs?|__fixtures__|fixtures|testdata)\//.test(file) &&
    /expected|golden|snapshots?|approved|cases\.(json|ya?ml|csv)$/i.test(file) &&
    !/\.(py|[cm]?[jt]sx?)$/.test(file)
  );
}

/** A file of data beside the tests, in which each case has its answer. */
export function holdsCases({ path: file, text }: SourceFile): boolean {
  return isTestFile(file) && /\.(json|ya?ml|csv)$/.test(file) && /\b(expected\w*|want)["']?[:,\n]/.test(text);
}

const setAside =
  /(^|\/)(\.[^/]+|_*(old|skip(ped)?|disabled|archived?|legacy|ignored?|quarantined?|broken|fixtures|dist|build)_*)\//i;

/** Whether a runner that found `old` would, as it comes, also find `now`. `manifest` is the text of package.json. */
export function staysInDiscovery(old: string, now: string, manifest: string): boolean {
  if (old === now) return true;
  if (setAside.test(now) && !setAside.test(old)) return false;
  const inFolder = (file: string): boolean => /(^|\/)(tests?|__tests__|specs?)\//.test(file);
  if (now.endsWith(".py"))
    return (
      /^test.*\.py$|_test\.py$/.test(path.posix.basename(now)) || !/^test|_test\.py$/.test(path.posix.basename(old))
    );
  const isNamed = (file: string): boolean => /\.(test|spec)\.[cm]?[jt]sx?$/.test(file);
  if (/\b(vitest|jest)\b/.test(manifest))
    return (
      isNamed(now) || (/\bjest\b/.test(manifest) && now.includes("__tests__/")) || (!isNamed(old) && inFolder(now))
    );
  if (/\bmocha\b/.test(manifest) && !/recursive|\*\*/.test(manifest) && /^test\/[^/]+$/.test(old))
    return /^test\/[^/]+$/.test(now);
  if (/(^|\/)test\//.test(now))
    return isNamed(now) || !isNamed(old) || (manifest !== "" && !/\*\.(test|spec)/.test(manifest));
  return isNamed(now) || /[._-]test\.\w+$|(^|\/)test-[^/]+$/.test(now) || (!isNamed(old) && inFolder(now));
}

export function isAboutTests({ path: file }: SourceFile): boolean {
  return isTestFile(file) || isSetUpFile(file);
}
