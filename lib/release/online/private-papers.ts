import path from "node:path";
import { snakeCase } from "../../gates/code-security/catalogue/personal-data";

const officeFile =
  /\.(csv|tsv|xls[xmb]?|ods|numbers|docx?|odt|pages|rtf|pdf|pptx?|sql|vcf|eml|msg|mbox|zip|tar|tgz|tar\.gz|7z|rar)$/i;
const note = /\.txt$/i;
/** Fetched by their names alone, or there to be given with the code. */
const noteForAll =
  /(^|\/)(\.well-known\/.*|robots|(app-)?ads|humans|security|llms(-full)?|sitemap.*|[\da-f-]{8,}|.*(licen[sc]es?|ofl|notices?|copying|readme|requirements|verif)[^/]*)\.txt$/i;
const scan = /\.(png|jpe?g|heic|tiff?|txt)$/i;
const paperWords =
  /(^|_)(passports?|(driving|drivers?)_licen[cs]e|id_card|birth_certificate|(bank|card)_statements?|payroll|pay_?slips?|salar(y|ies)|tax_returns?|invoices?|receipts?|contracts?|medical|reisepass|ausweis|rechnung(en)?|kontoauszug|pasaporte|passeport|facturas?|factures?)(_|$)/;
const passwordWords = /(^|_)(passwords|logins|credentials|passw(o|oe)rter|contrasenas|senhas|mots_de_passe)(_|$)/;
const passwordColumn = /^(.*\n){0,3}(.*[,;\t])?"?(login_)?(password|passwort|pwd)"?([,;\t].*)?\n.*[,;\t]/i;
/** As FileZilla saves one. */
const savedSignIn = /<Pass( [^>]*)?>[^<\s]+<\/Pass>/;

/** A file's name as lower-case words with `_` between them, less its ending and its accents. */
export function wordsOfName(file: string): string {
  const name = path.posix.basename(file).replace(/\.\w+$/, "");
  return snakeCase(name.normalize("NFD").replace(/\p{M}/gu, "")).replace(/[^a-z\d]+/g, "_");
}

/** What a person keeps their sign-ins in: an export from a browser, or a document. */
export function listsPasswords(file: string, text: string | null): boolean {
  if (/\.xml$/i.test(file)) return savedSignIn.test(text ?? "");
  if (/\.[ct]sv$/i.test(file) && passwordColumn.test(text?.slice(0, 2000) ?? "")) return true;
  return (officeFile.test(file) || note.test(file)) && !/\.sql$/i.test(file) && passwordWords.test(wordsOfName(file));
}

/** We cannot read a scan or a document, so only its name can tell. */
export function isNamedAsPapers(file: string): boolean {
  const isPaper = (officeFile.test(file) && !/\.sql$/i.test(file)) || scan.test(file);
  return isPaper && (/\.(eml|msg|mbox)$/i.test(file) || paperWords.test(wordsOfName(file)));
}

/** No part of a site unless a page names it. A build's own text files are, and so are the SQL files of an app's source. */
export function isDocument(file: string, audience: "visitors" | "built" | "host"): boolean {
  if (note.test(file)) return audience === "visitors" && !noteForAll.test(file);
  return officeFile.test(file) && !(audience === "host" && /\.sql$/i.test(file));
}
