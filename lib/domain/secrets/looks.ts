const slot =
  /\$\{|\$\(|\{\{|#\{|<%|%\(|^\$[A-Za-z_]\w*$|^%\w+%?$|\{[\w.[\]'"]{0,40}\}|^<.*>$|^\[.*\]|^__\w+__$|^@\w+@$|\.\.\.|…|\*{3}|•|^(ENC[[(]|encrypted:|vault:|op:|arn:|env[:(])/;
const dummyWords = /example|placeholder|dummy|fake|sample|redacted|changeme|your|xxxxx|replace|insert|notreal/.source;
const capitalised = dummyWords.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
const dummyInKey = new RegExp(`${dummyWords}|${dummyWords.toUpperCase()}|(?:${capitalised})(?=[A-Z][a-z]{2}|API)`);
const thing = "key|secret|token|password|string|chave|senha|segredo|clave|contrasena|secreto|cle|passwort|schluessel";
/** Words that ask for a secret, as in `paste-key` and `sua_senha`. */
const askingForOne = new RegExp(
  `^(enter|paste|put|add|set|generate|fill|sua|seu|tu|su|votre|deine?|ihr|coloque|insira|digite|pon)[-_ ]([a-z]+[-_ ]){0,4}(${thing})([-_ ][a-z]+){0,4}$|^my[-_](api|access)[-_](key|token)$|[-_ ](aqui|ici|hier)$`,
  "i",
);
const dummyInWords = new RegExp(
  `${dummyWords}|xxx|change[-_ ]?(me|this|it)|[-_ ]here$|^(todo|tbd|fixme)|not[-_ ]?(set|a[-_ ]|real|used|needed)|^(test|mock|unused|missing)[^@!#%]*$`,
  "i",
);

/** A gap for something else to fill, a mask, or a pointer to where the secret is kept. */
export function isSlot(value: string): boolean {
  return slot.test(value);
}

/** Says in words that it is not the real thing. */
export function isPlaceholder(value: string): boolean {
  return looksRandom(value)
    ? isDummyKey(value)
    : dummyInWords.test(value) || askingForOne.test(value) || /^(.)\1*$/.test(value);
}

/** Shaped like a key, but says that it is none, or is mostly runs such as `0000` and `abcd`. */
export function isDummyKey(key: string): boolean {
  let [inRuns, run] = [0, 1];
  for (let index = 1; index <= key.length; index++) {
    const step = key.charCodeAt(index) - key.charCodeAt(index - 1);
    if (step === 0 || step === 1) run++;
    else [inRuns, run] = [inRuns + (run >= 4 ? run : 0), 1];
  }
  return inRuns > key.length * 0.45 || dummyInKey.test(key);
}

/** Made by a machine: digits, capitals and small letters take turns more often than in any name. */
export function looksRandom(value: string): boolean {
  if (value.length < 16 || /\s/.test(value)) return false;
  const turns = value.match(/[a-z](?=[A-Z\d])|[A-Z](?=\d|[A-Z][a-z])|\d(?=[A-Za-z])/g)?.length ?? 0;
  const words = (value.match(/[A-Z]?[a-z]{3,}|[A-Z]{4,}(?![a-z])/g) ?? []).filter(isSayable).join("");
  const fewestTurns = /^[A-Za-z\d]+$/.test(value) && /\d/.test(value) ? 3 : Math.max(4, value.length * 0.18);
  return turns >= fewestTurns && words.length < value.length * 0.62;
}

function isSayable(letters: string): boolean {
  return /[aeiouy]/i.test(letters) && !/[^aeiouy]{5}|q[^ul]|[jvzq]{2}|^[a-f]+$/i.test(letters);
}

/** Chosen with care, as nobody does for an example. */
export function looksStrong(password: string): boolean {
  if (/pass|p[@4]ss|secret|test|demo|admin|local|1234/i.test(password)) return false;
  const sorts = [/[a-z]/, /[A-Z]/, /\d/, /[^\w\s.-]/].filter((sort) => sort.test(password)).length;
  return looksRandom(password) || (password.length >= 10 && sorts >= 3);
}

/** What a database on the developer's own computer is given. It guards nothing. */
export function isStockPassword(value: string): boolean {
  return /^(my|db|dev|root|user|local|app|postgres|mysql)?[-_]?(pass(word|wd)?|pwd?|secret|postgres(ql)?|mysql|mariadb|mongo(db)?|redis|root|guest|user|admin|dev|local|app|docker|prisma|minioadmin|foo|bar|baz)$/i.test(
    value,
  );
}

/** `apiKey`, `API_KEY` and `api-key` all give "api key". */
export function wordsOf(name: string): string {
  return name
    .replace(/([a-z\d])(?=[A-Z])|([A-Z])(?=[A-Z][a-z])/g, "$1$2 ")
    .replace(/[^A-Za-z\d]+/g, " ")
    .trim()
    .toLowerCase();
}

/** Either alphabet of base64. Empty when it is not that. */
export function fromBase64(text: string): string {
  try {
    return atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  } catch {
    return "";
  }
}

export function fromHex(text: string): string {
  return text.replace(/(?:\\x)?([\da-f]{2})/gi, (_, pair: string) => String.fromCharCode(Number.parseInt(pair, 16)));
}
