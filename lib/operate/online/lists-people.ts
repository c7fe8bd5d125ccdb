import path from "node:path";
import { people, privateRecords, snakeCase } from "../../gates/code-security/catalogue/personal-data";
import { isLockfile, isPackageList } from "../../model/file-kinds";

const table = /\.(csv|tsv|vcf|xls[xmb]?|ods|numbers)$/i;
const records = /\.(json|jsonl|ndjson|txt|sql|ya?ml|xml)$/i;
/** People and places that are named there in order to be found. */
const meantToBeSeen =
  /(^|_)(team|staff|stores|shops|locations|branches|offices|venues|authors|contributors|maintainers|speakers|credits|humans|security|licen[sc]es?|3rdpartylicenses|notices?|changelog|composer|feed|rss|atom|podcast)(_|$)/;
const email = /(?<![\w.+-])[\w.+-]{1,64}@(?:[a-z\d-]{1,63}\.){1,5}(?!png|jpe?g|webp|svg|gif|avif)[a-z]{2,24}\b/gi;
/** With a plus, a leading zero or an area code, and in groups: a bare row of digits is as often an id or a price. */
const phone =
  /(?<![\w.:/-])(?:\+\d[\d ()./-]{7,18}\d|0\d{1,4}[ /-]\d[\d -]{4,10}\d{2}|\(?\d{3}\)?[ .-]\d{3}[.-]\d{4})(?![\w:.-])/g;
const date = /^\d\d[/-]\d\d[/-]\d{2,4}$/;
const leastForAList = 3;

/** Whether a file of data is a list of customers or their like, by its name or by the details in it, in any language. */
export function listsPeople(file: string, text: string | null): boolean {
  const isTable = table.test(file);
  if ((!isTable && !records.test(file)) || isPackageList(file) || isLockfile(file)) return false;
  const name = snakeCase(path.posix.basename(file).replace(/\.\w+$/, "")).replace(/[^a-z\d]+/g, "_");
  const words = [name, ...name.split("_")];
  const namesRecords = words.some((word) => privateRecords.test(word));
  const namesPeople = namesRecords || words.some((word) => people.test(word));
  if (isTable && namesPeople) return true;
  if (text === null || (!namesPeople && meantToBeSeen.test(name))) return false;
  if (privateRecords.test(name) && /^\s*(\{\s*"\w+"\s*:\s*)?\[\s*\{/.test(text)) return true;
  return contactsIn(text, isTable) >= (isTable || namesPeople ? 1 : leastForAList);
}

/** A site's own content holds its phone numbers and the addresses of its desks, which are no list of people. */
function contactsIn(text: string, isTable: boolean): number {
  const ownDesk = /^(info|hello|contact|support|sales|office|press|help|team|no-?reply|you|name|git)@/i;
  const emails = new Set(text.match(email)?.filter((address) => !ownDesk.test(address)));
  const phones = new Set(isTable ? text.match(phone)?.filter((number) => !date.test(number)) : []);
  return Math.max(emails.size, phones.size);
}
