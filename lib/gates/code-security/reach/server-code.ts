import type { Change } from "../../../analysis/code/change";
import type { Code } from "../../../analysis/code/code";
import { isMinified } from "../../../analysis/code/parsed-change";
import type { SourceFile } from "../../../analysis/code/source-file";
import { oneOf } from "../../../domain/one-of";
import { isBesideTheApp } from "./file-roles";

const codeName = /\.([cm]?[jt]s|[jt]sx|py)$/i;
const servesByName = /(^|\/)(route|\+server|middleware|proxy|hooks\.server|settings)\.\w+$/;
const serves = oneOf(
  /["'](express|fastify|hono|koa|@koa\/router|elysia|@nestjs)["'/]|\b(flask|fastapi|django|rest_framework)\b/,
  /\(_?req(uest)?\b|\b(app|router|bp)\.(use|route|get|put|patch|delete|post)\(/,
);

export function touchesServer({ files }: Change): boolean {
  return files.some(({ before, after }) => [before, after].some((file) => file && isServerCode(file)));
}

/** A route's sign-in may be asked for in any of these, however far from it. */
export async function serverCode(code: Code): Promise<SourceFile[]> {
  const paths = [...code.files.keys()].filter((path) => codeName.test(path) && !isBesideTheApp(path));
  return (await code.open(paths)).files.filter(isServerCode);
}

function isServerCode(file: SourceFile): boolean {
  const { path, text } = file;
  return (
    codeName.test(path) && !isBesideTheApp(path) && (servesByName.test(path) || serves.test(text)) && !isMinified(file)
  );
}
