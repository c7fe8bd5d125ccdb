/** In the order that they are named to the owner. */
export const detailKinds = [
  "passwords",
  "secret keys",
  "health details",
  "identity numbers",
  "payment details",
  "email addresses",
  "phone numbers",
  "addresses",
  "birth dates",
  "private notes",
] as const;
export type DetailKind = (typeof detailKinds)[number];

/** `firstName`, `first-name` and `FIRST_NAME` all give `first_name`. */
export function snakeCase(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .replace(/[^\p{L}\d]+/gu, "_")
    .toLowerCase();
}

const word = (names: string): RegExp => new RegExp(`(^|_)(${names})(e?s)?($|_)`);
const lastWord = (names: string): RegExp => new RegExp(`(^|_)(${names})(e?s)?$`);

/** A shop's own address and telephone are there to be read. So are the symptoms that an article lists. */
const publicByNature = lastWord(
  "product|item|menu|dish|recipe|categor(y|ie)|post|article|blog|page|faq|news|event|venue|store|shop|branch|location|place|office|restaurant|hotel|clinic|hospital|school|universit(y|ie)|compan(y|ie)|business|organi[sz]ation|brand|listing|propert(y|ie)|job|course|lesson|scholarship|trial|service|plan|template|setting|config|info|about|health|status|team_member|doctor",
);
/** It says something about a detail, and is not the detail. */
const aboutADetail =
  /^(is|has|show|hide|allow|enable|use|send|notify|max|min|num|total_tokens)_|_(id|at|on|by|count|verified|confirmed|enabled|sent|visible|type|kind|label|template|subject|format|used|limit|expires|expiry|policy|url|provider)$/;
const privateWriting = word(
  "note|journal|diar(y|ie)|inbox|inquir(y|ie)|enquir(y|ie)|ticket|dm|(direct|private|contact|chat|support)_message",
);
const aboutMoney = word("order|invoice|payment|transaction|bill|payout|expense|payroll|wallet");

const alwaysPrivate: [DetailKind, RegExp][] = [
  ["passwords", /(^|_)(password|passwd|pwd|passcode|pass_hash|pin_hash)(_(hash|digest|salt|plain))?$/],
  ["secret keys", /(^|_)(token|secret|(api|secret|private|access)_?key|otp)(_hash)?$/],
  ["identity numbers", word("ssn|social_security|passport|national_id|aadhaa?r|id_number|drivers?_licen[cs]e")],
  ["private notes", /^(private|internal|admin|secret)_(notes?|comments?|memo)$/],
];
const personal: [DetailKind, RegExp][] = [
  [
    "health details",
    word("diagnos[ie]s|medical|medication|allerg(y|ie)|symptom|blood_(type|group)|health|prescription"),
  ],
  [
    "payment details",
    word("card_(number|last4|last_four)|credit_card|cvv|iban|(account|routing)_number|bank_account|salary|income"),
  ],
  ["email addresses", /(^|_)e_?mail(_address)?$/],
  ["phone numbers", /(^|_)(phone|telephone|tel|mobile|cell|whatsapp)(_(number|no))?$|^contact_(number|no)$/],
  ["addresses", /(^|_)(?<!(ip|mac|wallet|contract|web)_)(address|street)(_?(line_?)?\d)?$/],
  ["birth dates", /(^|_)(dob|birth_?(date|day)|date_of_birth|born_on)$/],
];

export type Holder = {
  /** A table, or the last word of a route. */
  name: string;
  columns: string[];
};

/** What kind of personal detail a column or field holds, going by names. Null for what is public by nature. */
export function detailKindOf(holder: Holder, column: string): DetailKind | null {
  const [table, name] = [snakeCase(holder.name), snakeCase(column)];
  const among = (kinds: [DetailKind, RegExp][]): DetailKind | undefined =>
    kinds.find(([, pattern]) => pattern.test(name))?.[0];
  if (aboutADetail.test(name) && !/^(national_id|born_on)$/.test(name)) return null;
  const always = among(alwaysPrivate);
  if (always) return always;
  const namesAPerson = /^(customer|buyer|guest|patient|user|author|applicant|shipping|billing|home)_/.test(name);
  const isAboutPeople = /^(user|customer|client|patient|member|employee|personal|billing|payment)_/.test(table);
  if (publicByNature.test(table) && !namesAPerson && !isAboutPeople) return null;
  if (/^(support|company|business|store|shop|office|public|from|sender)_/.test(name) && !privateWriting.test(table))
    return null;
  const kind = among(personal);
  if (kind) return kind;
  if (aboutMoney.test(table) && /(^|_)(amount|total|balance)$/.test(name)) return "payment details";

  const has = (pattern: RegExp): boolean => holder.columns.some((each) => pattern.test(snakeCase(each)));
  const isPrivateTalk = /message/.test(table) && has(/^(recipient|receiver|to_user|conversation)/);
  const isWriting = /^(body|content|text|message|entry|notes?)$/.test(name);
  if (isWriting && (isPrivateTalk || (privateWriting.test(table) && !/release|patch/.test(table))))
    return "private notes";
  return /^(notes?|memo)$/.test(name) && has(/^(user_id|owner_id|email|phone)$/) ? "private notes" : null;
}

/** A bucket that is marked public is taken at its word, unless its name says that it holds private papers. */
export function holdsPrivateFiles(bucket: string, isPublic: boolean): boolean {
  const name = snakeCase(bucket);
  if (word("private|document|invoice|receipt|resume|cv|contract|passport|kyc|medical|statement|payslip").test(name))
    return !word("public").test(name);
  return !isPublic && !word("public|avatar|logo|image|banner|cover|asset|product|thumbnail|icon|material").test(name);
}
