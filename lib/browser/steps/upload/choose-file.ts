import { lookup } from "mrmime";
import type { Page } from "playwright-core";
import type { FileToUpload } from "../../../domain/goals/given-file";
import { quoted } from "../../../wording/count";
import type { SampleKind } from "../../verbs/actions/upload";
import { askPage } from "../ask-page";
import type { SentFile } from "../in-page/files";
import { type Miss, red, unchecked } from "../outcome";
import { sampleCsv, samplePdf, sampleSvg, sampleWorkbook } from "./sample-files";

type Sample = { name: string; make: (page: Page, type: string) => Promise<string> | string };

const drawn: Sample["make"] = (page, type) => askPage(page, "samplePicture", type);
const written = (write: () => Buffer | string) => (): string => Buffer.from(write()).toString("base64");

/** Of each kind, the first that the box takes. `others` are the forms of that kind which we cannot make. */
const kinds: Record<SampleKind, { samples: Sample[]; others: RegExp | null }> = {
  picture: {
    samples: [
      ...["png", "jpg", "jpeg", "webp"].map((ending) => ({ name: `sample.${ending}`, make: drawn })),
      { name: "sample.svg", make: written(sampleSvg) },
    ],
    others: /image\/|\.(gif|avif|hei[cf]|bmp|tiff?|ico)\b/i,
  },
  PDF: { samples: [{ name: "sample.pdf", make: written(samplePdf) }], others: null },
  spreadsheet: {
    samples: [
      { name: "sample.csv", make: written(sampleCsv) },
      { name: "sample.xlsx", make: written(sampleWorkbook) },
    ],
    others: /ms-excel|spreadsheet|tab-separated|\.(xls[mb]?|ods|tsv|numbers)\b/i,
  },
};

/** The library knows only the types that web pages are made of. */
const officeTypes: Record<string, string> = {
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  docx: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
  xls: "application/vnd.ms-excel",
};

/** The file to give to the box called `boxName`, which lists what it takes in `accept`. */
export async function chooseFile(
  page: Page,
  wanted: SampleKind | FileToUpload,
  accept: string,
  boxName: string,
): Promise<SentFile | Miss> {
  const refusal = (what: string): Miss => red(`${quoted(boxName)} does not take ${what}. It takes ${quoted(accept)}.`);
  if (typeof wanted !== "string")
    return isAccepted(wanted.name, accept)
      ? { ...wanted, mimeType: typeOf(wanted.name) }
      : refusal(quoted(wanted.name));
  const { samples, others } = kinds[wanted];
  const sample = samples.find(({ name }) => isAccepted(name, accept));
  if (sample) {
    const mimeType = typeOf(sample.name);
    return { name: sample.name, mimeType, base64: await sample.make(page, mimeType) };
  }
  return others?.test(accept)
    ? unchecked(`${quoted(boxName)} takes only ${quoted(accept)}, which we cannot make. Give us a file of your own.`)
    : refusal(`a ${wanted}`);
}

function typeOf(name: string): string {
  return lookup(name) ?? officeTypes[name.replace(/.*\./, "").toLowerCase()] ?? "application/octet-stream";
}

/** As a browser does, this passes over what is neither an ending nor a type. */
function isAccepted(name: string, accept: string): boolean {
  const rules = accept.toLowerCase().match(/(?<=^|[\s,])(\.[^\s,]+|[^\s,/]+\/[^\s,]+)/g) ?? [];
  const type = typeOf(name);
  const fits = (rule: string): boolean =>
    rule.startsWith(".") ? name.toLowerCase().endsWith(rule) : ["*/*", type, type.replace(/\/.*/, "/*")].includes(rule);
  return rules.length === 0 || rules.some(fits);
}
