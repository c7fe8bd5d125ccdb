import type { SourceFile } from "../../../evidence/code/source-file";

/** Run by a developer, not for a visitor. Real input counts here too, but a mere parameter does not. */
export function isTooling(path: string): boolean {
  return /(^|\/)(scripts?|tools?|bin|cli|tasks|migrations?|seeds?|seeders|alembic|commands|\.\w+)\/|(^|\/)(setup|seed|manage|cli|build|gulpfile|gruntfile|noxfile|fabfile|tasks)\.\w+$|\.config\.\w+$/i.test(
    path,
  );
}

const answers = new WeakMap<SourceFile, boolean>();

export function runsInBrowser(file: SourceFile): boolean {
  const answer =
    answers.get(file) ??
    (/\.(html?|vue|svelte)$/i.test(file.path) ||
      (file.language === "script" &&
        (/^\s*["']use client["']/m.test(file.text.slice(0, 1000)) ||
          (/(^|\/)(public|static)\//.test(file.path) &&
            !/(^|\/)(app|api|routes)\/(.*\/)?(public|static)\/.*route\./.test(file.path)) ||
          (/\buse(State|Effect)\(|\bdocument\.(getElementById|querySelector)|\blocalStorage\./.test(file.text) &&
            !/getServerSideProps|\bloader\b|\bres\.(send|end)\(/.test(file.text)))));
  answers.set(file, answer);
  return answer;
}
