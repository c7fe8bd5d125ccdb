import { folderOf } from "../../../analysis/imports/folders";
import type { Start } from "../../../domain/projects/app-spec";
import { appSources } from "../app-sources";
import { portInCode, portInCommand } from "../ports/named-port";
import { type ProjectFiles, readAll, shellWord } from "../project-files";
import type { PythonPlace } from "../stack";

type Module = PythonPlace["modules"][number];

const usualNames = [
  "wsgi",
  "app",
  "main",
  "server",
  "run",
  "application",
  "streamlit_app",
  "Home",
  "index",
  "api",
  "__init__",
];
const notTheApp = /(^|\/)(tests?|docs?|examples?|scripts|migrations|attached_assets)\/|(^|\/)(test_|conftest)/;
const mostFiles = 200;

/** Files at the top or in `src`, and the usual ones in the packages there. */
export async function candidateModules(files: ProjectFiles): Promise<Module[]> {
  const rank = (file: string): number => {
    const [usual, depth] = [
      usualNames.indexOf(/(\w*)\.py$/.exec(file)?.[1] ?? ""),
      file.replace(/^src\//, "").split("/").length,
    ];
    if (usual < 0) return depth === 1 ? 1000 : -1;
    return depth > 3 ? -1 : depth * 100 + usual;
  };
  const chosen = files.paths
    .filter((file) => /^([\w-]+\/)*[^/]+\.py$/.test(file) && !notTheApp.test(file) && rank(file) >= 0)
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, mostFiles);
  const texts = await readAll(files, chosen);
  // An example in a library's own documentation is not an app.
  return chosen.map((file, index) => ({ file, code: (texts[index] ?? "").replace(/("""|''')[\s\S]*?\1/g, "") }));
}

/** The name that a module is imported by, and what a command needs in front for that to work. */
export function importOf({ has }: ProjectFiles, { file, code }: Module): { prefix: string; name: string } {
  const imported = [...code.matchAll(/^(?:from|import) (\w+)/gm)].map(([, name]) => name);
  const finds = (base: string): boolean =>
    imported.some((name) => has(`${base}/${name}.py`) || has(`${base}/${name}/__init__.py`));
  const nameFrom = (base: string): string =>
    shellWord(
      file
        .slice(base ? base.length + 1 : 0)
        .replace(/(\/__init__)?\.py$/, "")
        .replaceAll("/", "."),
    );
  const top = file.includes("/") ? (file.split("/")[0] ?? "") : "";
  if (!top || imported.includes(top) || file === `${top}/__init__.py`) return { prefix: "", name: nameFrom("") };
  const base = [folderOf(file), top].find(finds);
  if (top === "src" && (base ?? top) === top) return { prefix: 'PYTHONPATH="src:$PYTHONPATH" ', name: nameFrom("src") };
  return base
    ? { prefix: `cd ${shellWord(`./${base}`)} && `, name: nameFrom(base) }
    : { prefix: "", name: nameFrom("") };
}

/** The maker's own command, without its file watcher. */
export async function makersStart({ files, makersCommands }: PythonPlace): Promise<Start | null> {
  for (const line of makersCommands) {
    const command = line.replace(/^(uv|poetry|pipenv) run /, "").replace(/ --(reload|reuse-port)(?=\s|$)/g, "");
    const file = /^python3? ([\w./-]+\.py)$/.exec(command)?.[1];
    const code = await files.read(file ?? "");
    if (file && /\.(run|launch|serve_forever)\(/.test(code)) return runAsScript({ file, code }, null);
    const module = /^(?:python3? -m )?(?:gunicorn|uvicorn)\b.* ([\w.]+):[A-Za-z_]/
      .exec(command)?.[1]
      ?.replaceAll(".", "/");
    if (!module || !(files.has(`${module}.py`) || files.has(`${module}/__init__.py`))) continue;
    const port = portInCommand(command) ?? (/uvicorn/.test(command) && !command.includes("PORT") ? 8000 : null);
    return { kind: "server", command, port };
  }
  return null;
}

export function runAsScript({ file, code }: Module, usualPort: number | null): Start {
  const port = /["']PORT["']/.test(code) ? null : (portInCode(code) ?? usualPort);
  return { kind: "server", command: `python ${shellWord(file)}`, port };
}

export async function codeShows(files: ProjectFiles, sign: RegExp): Promise<boolean> {
  return (await appSources(files)).some(({ file, text }) => file.endsWith(".py") && sign.test(text));
}
