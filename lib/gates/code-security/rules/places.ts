import type { SourceFile } from "../../../analysis/code/source-file";

/** Run by a developer, not for a visitor. Real input counts here too, but a mere parameter does not. */
export function isTooling(path: string): boolean {
  return /(^|\/)(scripts?|tools?|bin|cli|tasks|migrations?|seeds?|seeders|alembic|commands|\.\w+)\/|(^|\/)(setup|seed|manage|cli|build|gulpfile|gruntfile|noxfile|fabfile|tasks)\.\w+$|\.config\.\w+$/i.test(
    path,
  );
}

const answers = new WeakMap<SourceFile, boolean>();

export function runsInBrowser(file: SourceFile): boolean {
  const answer = answers.get(file) ?? isBrowserCode(file);
  answers.set(file, answer);
  return answer;
}

function isBrowserCode({ path, text, language }: SourceFile): boolean {
  if (/\.(html?|vue|svelte)$/i.test(path)) return true;
  if (language !== "script") return false;
  if (/^\s*["']use client["']/m.test(text.slice(0, 1000))) return true;
  const isRoute = /(^|\/)(app|api|routes)\/(.*\/)?(public|static)\/.*route\./.test(path);
  if (/(^|\/)(public|static)\//.test(path) && !isRoute) return true;
  const usesPage = /\buse(State|Effect)\(|\bdocument\.(getElementById|querySelector)|\blocalStorage\./.test(text);
  return usesPage && !/getServerSideProps|\bloader\b|\bres\.(send|end)\(/.test(text);
}
