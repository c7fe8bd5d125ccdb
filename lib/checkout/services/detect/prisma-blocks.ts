export type PrismaField = { name: string; stored: string; type: string; mark: string; rest: string };
export type Block = { kind: string; name: string; stored: string; fields: PrismaField[]; rules: string[] };

/** The models and enums of a Prisma schema. */
export function readBlocks(schema: string): Block[] {
  const text = schema.replace(/("(?:[^"\\\n]|\\.)*")|\/\/.*/g, "$1");
  const mapped = (line: string): string | undefined => /@map\((?:name:\s*)?"(.*?)"/.exec(line)?.[1];
  return [...text.matchAll(/^\s*(model|enum)\s+(\w+)\s*\{([\s\S]*?)^\s*\}/gm)].map(
    ([, kind = "", name = "", body = ""]) => {
      const lines = body.split("\n").map((line) => line.trim());
      const rules = lines.filter((line) => line.startsWith("@@"));
      const fields = lines
        .filter((line) => /^\w/.test(line))
        .map((line) => {
          const [, own = "", type = "", mark = "", rest = ""] =
            /^(\w+)\s*(\w*(?:\(".*?"\))?)(\?|\[\])?(.*)/.exec(line) ?? [];
          return { name: own, stored: mapped(rest) ?? own, type, mark, rest };
        });
      return { kind, name, stored: mapped(rules.join(" ")) ?? name, fields, rules };
    },
  );
}

/** The fields that are no link to another model. */
export function columnsOf({ fields }: Block, blocks: Block[]): PrismaField[] {
  return fields.filter(({ type }) => !blocks.some(({ kind, name }) => kind === "model" && name === type));
}
