import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import type { Parsed, SourceText } from "../../analysis/syntax/types";

// Settings files whose readers accept comments and trailing commas.
const lenientNames =
  /\.jsonc$|(^|\/)(\.[^/]+\/.*|\.[^/]+|([jt]sconfig|biome|deno|turbo|nx|project|tslint|typedoc|api-extractor|rush|cspell|knip|renovate|wrangler|devcontainer|language-configuration)[^/]*)\.json$|tsconfig/i;

export function parseJson({ path, text }: SourceText): Parsed {
  const lenient = lenientNames.test(path);
  const errors: ParseError[] = [];
  try {
    parse(text, errors, { disallowComments: !lenient, allowTrailingComma: lenient, allowEmptyContent: lenient });
  } catch {
    return null;
  }
  // The errors after the first mostly follow from it.
  return errors.slice(0, 1).map(({ error, offset }) => {
    const fault = printParseErrorCode(error).replace(/\B[A-Z]/g, " $&");
    const detail = `Not valid JSON: ${fault.toLowerCase()}`;
    return { file: path, line: text.slice(0, offset).split("\n").length, rule: "syntax", message: detail };
  });
}
