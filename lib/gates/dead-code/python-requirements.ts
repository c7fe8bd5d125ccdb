import type { Change } from "../../analysis/code/change";
import type { SourceFile } from "../../analysis/code/source-file";
import { isOwnSource } from "../../analysis/imports/own-source";
import { fieldsOf, textsOf } from "../../analysis/imports/read-settings";
import type { Unused } from "./types";

const list = /(^|\/)(requirements\.txt|pyproject\.toml)$/;

/** Servers, drivers and tools: run as programs, or loaded by another package. */
const neverImported =
  /^(python|pip|setuptools|wheel|build|twine|gunicorn|uvicorn|hypercorn|daphne|waitress|gevent|eventlet|psycopg.*|asyncpg|aiosqlite|.*mysql.*|python-(multipart|dotenv)|email-validator|jinja2|pillow|openpyxl|lxml|pyarrow|tzdata|cryptography|bcrypt|httpx|alembic|pytest.*|coverage.*|tox|nox|ruff|black|isort|flake8.*|pylint|mypy|pyright|pre-commit|types-.*|mkdocs.*|sphinx.*)$/;

/** These come in with other packages, so a list that holds one is a record of all that was installed. */
const broughtAlong = /^(certifi|idna|markupsafe|asgiref|charset-normalizer|typing-extensions|six)$/;

const importedAs: Record<string, string> = {
  beautifulsoup4: "bs4",
  "scikit-learn": "sklearn",
  "scikit-image": "skimage",
  "opencv-python": "cv2",
  "opencv-python-headless": "cv2",
  djangorestframework: "rest_framework",
  pymupdf: "fitz",
};

export async function newRequirements({ files }: Change): Promise<Unused[]> {
  const lists = files.filter(({ path }) => list.test(path) && isOwnSource(path));
  const known = new Set((await Promise.all(lists.map(({ before }) => requirementsIn(before)))).flat());
  const added: Unused[] = [];
  const doubtDetail = "A Python package can be imported under another name, or loaded by another package.";
  for (const { path: file, after } of lists) {
    const names = await requirementsIn(after);
    if (names.some((name) => broughtAlong.test(name))) continue;
    for (const name of names.filter((each) => !known.has(each) && !neverImported.test(each)))
      added.push({ kind: "package", file, name, line: null, doubtDetail });
  }
  return added;
}

/** The names that a package is likely to be imported by. */
export function importNamesOf(name: string): string[] {
  const bare = name.replace(/^(python-|django-|py-?)|-(python|py|sdk|client)$/g, "");
  const spellings = [name, bare].flatMap((each) => [
    each.replaceAll("-", "_"),
    each.replaceAll("-", ""),
    each.replaceAll("-", "."),
  ]);
  return [...new Set([...spellings, ...(Object.hasOwn(importedAs, name) ? [String(importedAs[name])] : [])])];
}

async function requirementsIn(file: SourceFile | null): Promise<string[]> {
  const lines = file?.path.endsWith(".toml") ? await declaredIn(file.text) : (file?.text.split("\n") ?? []);
  const names = lines.flatMap((line) => /^[a-z\d][\w.-]*(?=$|[\s<>=!~;[@])/i.exec(line.trim())?.[0] ?? []);
  return names.map((name) => name.toLowerCase().replace(/[_.]/g, "-"));
}

async function declaredIn(text: string): Promise<string[]> {
  const { parse } = await import("smol-toml");
  try {
    const { project, tool } = parse(text);
    const poetry = fieldsOf(fieldsOf(fieldsOf(tool).poetry).dependencies);
    return [...textsOf(fieldsOf(project).dependencies), ...Object.keys(poetry)];
  } catch {
    // Nothing can be installed from it either, and the gates that install say so.
    return [];
  }
}
