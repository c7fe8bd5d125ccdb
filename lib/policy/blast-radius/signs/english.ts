import { type AreaSigns, near, words } from "./signs";

const erase = "(?:delet|eras|wip|purg)(?:e|es|ed|ing)|destroy(?:s|ed|ing)?";
const remove = `${erase}|remov(?:e|es|ed|ing)|clear(?:s|ed|ing)?|drop(?:s|ped|ping)?`;
const records =
  "accounts?|users?|customers?|clients?|patients?|members?|profiles?|data|databases?|records?|orders?|bookings?|appointments?|history|backups?|uploads?";
/** "Remove the customer's name" and "remove the orders link" take something off a page. */
const notPartOfPage =
  "(?!'|.(?:link|button|page|tab|menu|icon|heading|label|name|number|count|photo|picture|logo|banner|section|form|filter|search|list|summary|review|discount|attribute|about)s?\\b)";
const alter = "(?:add|drop|alter)(?:s|ed|ing|ped|ping)?|(?:renam|remov|chang|creat|delet)(?:e|es|ed|ing)|new|split";
/** "The orders table" is likely to be in a database, and "the table" on a page. */
const namedTable = "(?!(?:the|an?|this|that|each) )[a-z_`'\"]+ tables?";

export const englishSigns: AreaSigns = {
  "sign-in": words(
    "(?:log|sign)(?:s|ged|ed|ging|ing)?[ -]?(?:in|out)s?|log[ -]?on|sign(?:s|ed|ing)?[ -]?ups?|single sign-on",
    "pass(?:word|code|phrase|key)s?|auth|authenticat(?:e|es|ed|ing|ion)|(?:un)?authori[sz](?:ed|ation)",
    "oauth2?|openid|sso|saml|jwts?|2fa|mfa|otp|two[ -](?:factor|step verification)|magic links?|one-time codes?",
    "(?:access|session|refresh) (?:tokens?|cookies?|control|rights)|user (?:roles?|sessions?|registration)|permissions",
    "admin (?:rights|access|roles?)|only (?:an? |the )?(?:admin|administrator|staff)s? (?:can|may)",
    `${near("(?:add|create|register|open|make)s?|creating", "accounts?", 2)}${notPartOfPage}`,
    "(?:users?|visitors?|customers?|people)(?: can| to)? register(?! for)|(?:members?|staff|admins?)-only (?:area|page|section)s?",
    "(?:change|reset|forgot|verify|confirm)s? (?:my|their|the) (?:own )?(?:pin|email)(?! (?:text|template|subject))",
    near("protect|restrict|lock|secure", "admin|dashboard|pages?|access", 2),
    "(?:different|staff|team|assign) roles?|roles? based|role-based",
  ),
  money: words(
    "pay|pays|paying|payments?|payouts?|paywalls?|payroll|paid (?:plan|tier|membership|subscription|by|with|online)s?",
    "refund(?:s|ed|ing)?|charge-?backs?|checkouts?|billing|billed|invoic(?:e|es|ed|ing)|donat(?:e|ions?)",
    "(?:credit|debit|bank|gift) cards?|card (?:numbers?|details)|bank (?:transfers?|accounts?|details)|direct debits?|iban",
    "stripe|paypal|braintree|adyen|klarna|razorpay|mollie|venmo|alipay|m-pesa|store credit|wallet balance",
    near("charg(?:e|es|ed|ing)|bill", "cards?|customers?|clients?|users?|members?|them|monthly|yearly", 2),
    near("cards?|customers?|clients?|users?|members?", "charged", 3),
    near("send|transfer|withdraw|take|collect|give", "money|funds|deposits?", 2),
    "(?:can|to) (?:buy|purchase|check out)|(?:enter|save|store|add)s? (?:my|their|your) card|money back",
    near("cancel|renew|upgrade|pause", "subscriptions?|memberships?", 2),
    near("sell", "online|tickets?|vouchers?"),
    "(?:monthly|yearly|annual|premium|recurring) subscriptions?|subscription (?:plan|fee|price)s?|(?:buy|purchase) online",
  ),
  production: words(
    "(?:re)?deploy(?:s|ed|ing|ments?)?|(?:to|in|on|from) (?:prod|production(?! of))|go(?:es|ing)? live|dns|(?:ssl|tls) certificates?",
    "(?:production|prod|live) (?:server|database|db|data|environment|config|settings?|keys?|system)s?|production (?:site|app|build)",
    near("(?:publish|release|push|ship)(?:es|s|ed|ing)?", "live (?:site|app|website)"),
    "(?:publish|launch) (?:the|my|our) (?:site|website)|publish (?:the|my|our) app|put (?:the|my|our) (?:site|app|website|shop) (?:online|live)",
  ),
  migrations: words(
    "migrat(?:e|es|ed|ing|ions?)|backfill(?:s|ed|ing)?|(?:database|db|sql|prisma) schemas?|schema changes?|(?:alter|drop) table",
    "(?:database|db|sql) (?:table|column|field|structure|index)s?|foreign keys?",
    near(near(alter, "columns?|fields?|index", 3), `${namedTable}|database|db`, 5),
    near("store|save|record", `in the ${namedTable}`, 5),
    near(near(alter, "tables?", 2), "database|db"),
    near(alter, "(?:users|orders|customers|accounts|products) table", 2),
    near("move|switch|convert", "to (?:postgres|postgresql|mysql|sqlite|mongodb|a (?:new )?database)", 4),
  ),
  "data-deletion": words(
    `${near(erase, records)}${notPartOfPage}`,
    `${near(remove, records, 0)}${notPartOfPage}`,
    `(?:${remove}) (?:(?:an?|the|of|my|their|his|her|our|all|every|old|inactive|duplicate|own|personal|stored|saved) ){1,4}(?:${records})${notPartOfPage}`,
    `(?:${records})(?: [^ .]+){0,4} (?:is|are|be|gets?) (?:[a-z]+ly )?(?:deleted|erased|wiped|purged)`,
    `(?:${erase}) (?:all|everything|old|expired)|(?:permanently|bulk|hard)[ -](?:${remove})`,
    "(?:deleted|removed|erased|purged) after (?:\\d+|an?|one|two|three|six) (?:day|week|month|year)s?",
    near(remove, "permanently|for good|forever|from the (?:database|db)", 4),
    "(?:account|data|user) (?:deletion|removal|erasure)|right to be forgotten|data retention",
    "close (?:my|their|an|the) account|(?:reset|empty|truncate) the (?:database|db)",
  ),
};

/** Everyday phrases that hold a sign's word and mean something else. They are taken out first. */
export const lookAlikes = new RegExp(
  words(
    "pay(?:s|ing)? (?:more |close )?attention|(?:total|amount|left|price) to pay|how much (?:[a-z]+ ){1,3}pays?",
    "(?:delivery|shipping|service|extra) charges?|charged for (?:delivery|shipping)",
    "(?:typo|spelling|colou?r|font|wording|spacing) (?:of|on|in) the [a-z-]+(?: in| up| out)? (?:page|button|link|form|screen)",
    near("sign(?:s|ed|ing)?[ -]?up", "newsletters?|mailing list|class(?:es)?|events?|workshops?"),
    "newsletter sign[ -]?ups?|(?:a|the) sign in the|(?:a|the) log in the",
    "(?:red|blue|green|black|white|grey|gray|yellow|colou?red|thin|diagonal) stripe",
    "(?:pricing|price|comparison|html|size) table|bird migrations?",
    "(?:all|everything) (?:[a-z]+ ){0,2}(?:from|in) (?:the|my|their) (?:basket|cart)",
  ).source,
  "giu",
);
