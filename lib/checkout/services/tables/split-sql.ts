const tokens = new RegExp(
  [
    String.raw`--[^\n]*`,
    String.raw`/\*`,
    String.raw`^\\[^\n]*`,
    String.raw`[eE]'(?:[^'\\]+|\\[^]|'')*'?`,
    "'[^']*'",
    '"[^"]*"',
    String.raw`\$(?:[\p{L}_][\p{L}\d_]*)?\$`,
    String.raw`[\p{L}_][\p{L}\d_$]*`,
    "[();]",
  ].join("|"),
  "gmu",
);

/** The statements of a file, without comments or psql's own commands. A dump's `copy` rows become an `insert`. */
export function splitSql(file: string): string[] {
  const text = file.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
  const statements: string[] = [];
  const pattern = new RegExp(tokens);
  let statement = "";
  let from = 0;
  let depth = 0;
  // Inside `begin atomic … end`, a semicolon does not end the statement.
  let blocks = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const token = match[0].toLowerCase();
    if (token[0] === "$") pattern.lastIndex = after(text, match[0], pattern.lastIndex);
    else if (token === "(") depth++;
    else if (token === ")") depth--;
    else if (token === "atomic" && /\bbegin\s+$/i.test(text.slice(from, match.index))) blocks++;
    else if (blocks > 0 && (token === "case" || token === "end")) blocks += token === "case" ? 1 : -1;
    else if (/^(--|\/\*|\\)/.test(token) || (token === ";" && depth <= 0 && blocks === 0)) {
      statement += `${text.slice(from, match.index)} `;
      if (token === "/*") pattern.lastIndex = afterComment(text, pattern.lastIndex);
      if (token === ";") {
        const target = /^\s*copy\s([\s\S]+)\sfrom\s+stdin\s*$/i.exec(statement)?.[1];
        if (target) {
          const end = after(text, "\n\\.", pattern.lastIndex);
          statement = insertSql(target, text.slice(pattern.lastIndex, end).split("\n").slice(1, -1));
          pattern.lastIndex = end;
        }
        statements.push(statement);
        statement = "";
        depth = 0;
      }
      from = pattern.lastIndex;
    }
  }
  return [...statements, statement + text.slice(from)].map((each) => each.trim()).filter(Boolean);
}

function after(text: string, closing: string, from: number): number {
  const at = text.indexOf(closing, from);
  return at < 0 ? text.length : at + closing.length;
}

/** Postgres's comments nest. */
function afterComment(text: string, from: number): number {
  const marks = /\/\*|\*\//g;
  marks.lastIndex = from;
  for (let open = 1; open > 0; ) {
    const mark = marks.exec(text);
    if (!mark) return text.length;
    open += mark[0] === "/*" ? 1 : -1;
  }
  return marks.lastIndex;
}

function insertSql(target: string, rows: string[]): string {
  // The rows have the same escapes as an E'' string.
  const literal = (cell: string): string => (cell === "\\N" ? "null" : `E'${cell.replaceAll("'", "''")}'`);
  const values = rows.map((row) => `(${row.split("\t").map(literal).join(", ")})`);
  return values.length > 0 ? `insert into ${target} overriding system value values ${values.join(", ")}` : "";
}
