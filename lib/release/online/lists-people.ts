import { isLockfile, isPackageList } from "../../domain/file-kinds";
import { people, privateRecords } from "../../gates/code-security/catalogue/personal-data";
import { wordsOfName } from "./private-papers";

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
  const name = wordsOfName(file);
  const words = [name, ...name.split("_")];
  const namesRecords = words.some((word) => privateRecords.test(word));
  const namesPeople = namesRecords || words.some((word) => people.test(word));
  if (isTable && namesPeople) return true;
  if (text === null || (!namesPeople && meantToBeSeen.test(name))) return false;
  if (privateRecords.test(name) && /^\s*(\{\s*"\w+"\s*:\s*)?\[\s*\{/.test(text)) return true;
  return contactsIn(text, isTable) >= (isTable || namesPeople ? 1 : leastForAList);
}

/** The same of a page, or of a script that is served as it was written. A page to contact the staff on is meant to be seen. */
export function showsPeople(file: string, text: string | null, scriptsToo: boolean): boolean {
  if (text === null || !(/\.html?$/i.test(file) || (scriptsToo && /\.m?js$/i.test(file)))) return false;
  const words = wordsOfName(file).split("_");
  const isAboutThem = words.some(
    (word) => !/^contacts?$/.test(word) && (privateRecords.test(word) || people.test(word)),
  );
  return isAboutThem && contactsIn(text, false) >= leastForAList;
}

/** A site's own content holds its phone numbers and the addresses of its desks, which are no list of people. */
function contactsIn(text: string, isTable: boolean): number {
  const ownDesk = /^(info|hello|contact|support|sales|office|press|help|team|no-?reply|you|name|git)@/i;
  const emails = new Set(text.match(email)?.filter((address) => !ownDesk.test(address)));
  const phones = new Set(isTable ? text.match(phone)?.filter((number) => !date.test(number)) : []);
  return Math.max(emails.size, phones.size);
}
