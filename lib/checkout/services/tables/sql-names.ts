const word = String.raw`(?:"[^"]+"|[\p{L}_][\p{L}\d_$]*)`;

/** A pattern's source, in which NAME stands for a captured name that may have quotes and a schema. */
export function sqlPattern(source: string, flags = ""): RegExp {
  const spelled = source.replaceAll(" ", String.raw`\s+`).replaceAll("NAME", `(${word}(?:\\.${word})?)`);
  return new RegExp(spelled, `isu${flags}`);
}

/** As Postgres keeps it, and without "public.". */
export function plainName(written: string): string {
  const parts = written.match(/"[^"]+"|[^."]+/g) ?? [];
  const names = parts.map((part) => (part.startsWith('"') ? part.slice(1, -1) : part.toLowerCase()));
  return names.join(".").replace(/^public\./, "");
}

export function identifier(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

export function literal(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

export const altersTable = sqlPattern("^alter table (?:if exists )?(?:only )?NAME");
export const makesPolicy = sqlPattern("^create policy NAME on NAME");
