const name = /("[^"]+"|\w+)/.source;
const declared = new RegExp(`^(?:add (?:column )?(?:if not exists )?)?${name} (\\w+)`, "i");
const dropped = new RegExp(`^drop (?:column )?(?:if exists )?${name}`, "i");
const renamed = new RegExp(`^rename (?:column )?${name} to ${name}`, "i");

/** Keeps the list of a table's columns, from what follows its name in `create table` or `alter table`. */
export function applyColumns(sql: string, columns: Set<string>): void {
  const plain = (written = ""): string => written.replaceAll('"', "");
  const clauses = sql
    .replace(/^ ?\(/, "")
    .replace(/'[^']*'|\([^()]*\)/g, "")
    .split(",");
  for (const clause of clauses.map((each) => each.trim())) {
    const [gone, moved, made] = [dropped.exec(clause), renamed.exec(clause), declared.exec(clause)];
    if (gone) columns.delete(plain(gone[1]));
    else if (moved) {
      if (columns.delete(plain(moved[1]))) columns.add(plain(moved[2]));
    }
    // A yes or no, such as `contact_by_email`, gives nothing away.
    else if (made && !/^bool/i.test(made[2] ?? "")) columns.add(plain(made[1]));
  }
}
