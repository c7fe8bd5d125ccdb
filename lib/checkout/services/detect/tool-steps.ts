import path from "node:path/posix";
import type { Part, TableStep } from "../../../domain/projects/app-spec";
import { type ProjectFiles, shellWord } from "../../stacks/project-files";
import { prismaSchemaSteps } from "./prisma-schema";
import { byNumber, mentions, type SchemaSource } from "./read-sources";

type App = { project: ProjectFiles; parts: Part[]; manifests: SchemaSource[]; code: SchemaSource[] };

/** The steps of the first migration tool that the app uses. Empty when it uses none. */
export async function toolSteps(app: App): Promise<TableStep[]> {
  for (const tool of [prisma, drizzle, python, nodeTools, ownScript]) {
    const steps = await tool(app);
    if (steps.length > 0) return steps;
  }
  return [];
}

/** Prisma's own command needs an engine that it downloads, so its files are applied as they are. */
async function prisma({ project, code }: App): Promise<TableStep[]> {
  const files = project.paths.filter((file) => /(^|\/)migrations\/[^/]+\/migration\.sql$/.test(file)).sort();
  const migrations = await Promise.all(files.map((file) => project.read(file)));
  // A generated client holds a copy of the schema.
  const schema = code.filter((file) => file.path.endsWith(".prisma") && !/\bgenerated\//.test(file.path));
  const pushed = prismaSchemaSteps(schema.map(({ text }) => text).join("\n"), migrations);
  return files.length > 0 ? [{ kind: "files", files }, ...pushed] : pushed;
}

function drizzle({ project, manifests, code }: App): TableStep[] {
  const config = find(project, /^drizzle\.config\.\w+$/);
  const journal = project.paths.find((file) => file.endsWith("/meta/_journal.json"));
  const hasKit = config !== undefined && mentions(manifests, /"drizzle-kit"\s*:/);
  const migratesItself = mentions(code, /drizzle-orm\/[\w-]+\/migrator/) || mentions(manifests, /drizzle-kit migrate/);
  // Where the owner only ever pushes, any migration files are out of date.
  if (hasKit && (!journal || (mentions(manifests, /drizzle-kit push/) && !migratesItself))) {
    return command(config, "npx drizzle-kit push --force");
  }
  if (!journal) return [];
  // The command also records what ran, so that an app which migrates as it starts does not do it again.
  if (hasKit && migratesItself) return command(config, "npx drizzle-kit migrate");
  const folder = path.dirname(path.dirname(journal));
  const files = project.paths.filter((file) => path.dirname(file) === folder && file.endsWith(".sql"));
  return [{ kind: "files", files: files.sort(byNumber) }];
}

function python({ project, parts }: App): TableStep[] {
  const django = find(project, /^manage\.py$/);
  const alembic = project.paths.some((file) => /\/versions\/.*\.py$/.test(file)) && find(project, /^alembic\.ini$/);
  const file = django || alembic;
  if (!file) return [];
  // The Python environment belongs to a part, so the command starts in that part's folder.
  const owners = parts.filter(
    (part) => part.language === "python" && !path.relative(part.folder, file).startsWith(".."),
  );
  const folder = owners.map((part) => part.folder).sort((a, b) => b.length - a.length)[0] ?? "";
  // Flask-Migrate keeps Alembic's settings inside the folder of migrations.
  const isFlask = !django && project.has(path.join(path.dirname(file), "env.py"));
  const place = path.relative(folder, isFlask ? path.dirname(path.dirname(file)) : path.dirname(file));
  const line = django
    ? "python manage.py migrate --noinput --run-syncdb"
    : isFlask
      ? "python -m flask db upgrade"
      : "python -m alembic upgrade heads";
  return [{ kind: "command", folder, command: place ? `cd ${shellWord(place)} && ${line}` : line }];
}

function nodeTools({ project, manifests }: App): TableStep[] {
  if (!project.paths.some((file) => /(^|\/)migrations\/[^/]+\.[cm]?[jt]s$/.test(file))) return [];
  const knexfile = find(project, /^knexfile\.\w+$/);
  if (knexfile) return command(knexfile, "npx knex migrate:latest");
  const sequelize = manifests.find(({ text }) => /"sequelize-cli"\s*:/.test(text));
  return sequelize ? command(sequelize.path, "npx sequelize-cli db:migrate") : [];
}

/** TypeORM, node-pg-migrate and home-made runners have no one command, but the app has a script for its own. */
function ownScript({ manifests }: App): TableStep[] {
  const script =
    /"((?:db:)?migrate(?::up|:latest)?|migrations?:run|typeorm:run)"\s*:\s*"(?![^"]*\b(?:prisma|supabase|psql|docker)\b)/;
  for (const { path: file, text } of manifests) {
    const name = script.exec(text)?.[1];
    if (name) return command(file, `npm run ${name}${/"migrate"\s*:\s*"node-pg-migrate"/.test(text) ? " up" : ""}`);
  }
  return [];
}

function find(project: ProjectFiles, name: RegExp): string | undefined {
  return project.paths.find((file) => name.test(path.basename(file)));
}

function command(beside: string, line: string): TableStep[] {
  return [{ kind: "command", folder: path.dirname(beside).replace(/^\.$/, ""), command: line }];
}
