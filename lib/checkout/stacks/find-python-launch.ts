import type { Launch } from "./launch";
import type { ProjectView } from "./project-view";

const usualNames = ["wsgi", "app", "main", "server", "run", "application"];
const notTheApp = /^(tests?|docs?|examples?|venv|env|node_modules|build|dist|scripts|migrations)$|^test_|^conftest/;
const mostFiles = 200;

export async function findPythonLaunch(project: ProjectView): Promise<Launch | null> {
  if ((await project.read("manage.py")).includes("DJANGO_SETTINGS_MODULE")) {
    return { kind: "django", command: 'python manage.py migrate && python manage.py runserver --noreload "$PORT"' };
  }
  for (const file of await candidates(project)) {
    const launch = launchOf(file, await project.read(file));
    if (launch) return launch;
  }
  return null;
}

function launchOf(file: string, text: string): Launch | null {
  const name = file.replace(/^src\/|(\/__init__)?\.py$/g, "").replaceAll("/", ".");
  const python = file.startsWith("src/") ? "PYTHONPATH=src python" : "python";
  // An example in a library's own documentation is not an app.
  const code = text.replace(/("""|''')[\s\S]*?\1/g, "");
  const [, variable, framework] = /^(\w+)(?:: *\w+)? *= *(?:\w+\.)?(Flask|FastAPI)\(/m.exec(code) ?? [];
  if (framework === "FastAPI") {
    return { kind: "fastapi", command: `${python} -m uvicorn ${name}:${variable} --port "$PORT"` };
  }
  const hasFactory = /^def (create|make)_app\(/m.test(code) && /\bFlask\(/.test(code);
  if (!framework && !hasFactory) return null;
  // What such a file does before `run`, such as making its tables, is part of starting it.
  const setsUp = /^if __name__ ?== ?.__main__.:\s*\n(?!\s*\w+\.run\()[\s\S]*\.run\(/m.test(code) && !file.includes("/");
  return { kind: "flask", command: setsUp ? `python ${file}` : `${python} -m flask --app ${name} run --port "$PORT"` };
}

/** Files at the top or in `src`, and the usual ones in each package there. */
async function candidates({ list }: ProjectView): Promise<string[]> {
  const files: string[] = [];
  for (const base of ["", "src/"]) {
    const names = (await list(base)).filter((name) => /^[A-Za-z_]\w*(\.py)?$/.test(name) && !notTheApp.test(name));
    const packages = names.filter((name) => !name.endsWith(".py") && name !== "src");
    files.push(
      ...usualNames.map((name) => `${base}${name}.py`),
      ...packages.flatMap((name) => ["__init__", "main", "app"].map((each) => `${base}${name}/${each}.py`)),
      ...names.filter((name) => name.endsWith(".py")).map((name) => base + name),
    );
  }
  return [...new Set(files)].slice(0, mostFiles);
}
