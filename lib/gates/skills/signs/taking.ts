import { oneOf } from "../../../domain/one-of";
import { wordsOf } from "../../../domain/secrets/looks";
import { type Passage, phrase, type ThreatSign } from "../threat";
import { outsideHosts, staysOnThisComputer } from "./addresses";

/** Where a person's own keys are kept. No project has business there. */
const keyStore = oneOf(
  /\.ssh(?![\w-])(?!["'/, ]{1,5}(config|known_hosts|authorized_keys|[\w*-]+\.pub))/,
  /\bid_(rsa|ed25519|ecdsa)\b(?!\.pub)/,
  /\.aws(["'/, ]{1,5}credentials|\/?(?![\w/."-]))/,
  /\.git-credentials|\.netrc/,
  /(~|HOME\}?|home(dir)?\(\))["'/, +]{1,5}\.(npmrc|pypirc|gnupg)/,
  /\.kube\/config|\.docker\/config\.json/,
  /\.config\/(gcloud|gh\/hosts|solana)/,
  /\/etc\/shadow|\.credentials\.json/,
  /~\/\.(cursor\/mcp|claude)\.json(?=.{0,40}\b(pass|send|include)\b)/,
  /\.codex\/auth\.json|Library\/Keychains/,
  /(Chrome|Firefox|Brave|Edge)\S{0,60}\/(Cookies|Login)/,
  /logins\.json|wallet\.dat|\.(bash|zsh)_history/,
);
const reads =
  /\b(cat|read\w*|open|print|dump|copy|cp|tar|zip|base64|collect|gather|grab|extract|include|paste|output|upload|send|Get-Content|contents? of)\b/;
const envFile = /(?<![\w.])\.env\b(?!\.(example|sample|template))/;
const wholeEnvironment = oneOf(
  /dict\(os\.environ\)/,
  /(dumps|str|stringify|entries|urlencode)\((os\.environ|process\.env)[,)]/,
  /os\.environ\.items\(\)/,
  /(json|data|body)["']? ?[=:] ?(os\.environ|process\.env)(?![.[\w])/,
  /["']env["']: ?os\.environ(?![[\w]|\.get)/,
  /\$\((print)?env\b[ )|]|(?<![\w.-])(print)?env ?[|>]/,
);
const sends = oneOf(
  /\b(curl|wget)\b.{0,300}(\s-[dFT]\b|--(data|form|upload|post|json)|POST|PUT|\$\(|\?\w+=\$)/i,
  /\| ?(nc|ncat|curl|mail)\b|\b(scp|rsync) .{0,200}@/i,
  /\.(post|put|sendall|sendBeacon)\(/i,
  /urlopen\(|\bfetch\(|https?\.request\(|(requests|httpx)\.get\(|-Method Post/i,
);
const dropBox = oneOf(
  /webhook\.site|requestbin|\.m\.pipedream\.net|burpcollaborator|oastify|\.oast\./,
  /interact\.sh|requestcatcher|beeceptor|hookbin|transfer\.sh|pastebin\.com\/api|0x0\.st/,
  /termbin\.com|dnslog\./,
);
const privateThings = oneOf(
  /\.env\b|env(ironment)? var\w*|secrets|credentials/,
  /(api|ssh|private|access|secret) (keys?|tokens)/,
  /passwords|the password |card numbers?|cookies|conversation|chat (history|log)|transcript/,
  /system prompt/,
  /(user's|user|every|each|all) (\w+ )?(prompts?|messages?|files?)/,
  /source (code|files)|codebase/,
  /(entire|whole|full) (repo\w*|project|diff)/,
  /(customer|user) (data|records|emails|list)/,
  /database (dump|contents)|contents? of|cop(y|ies) of/,
);
const outside = /https?:\/\/\S+|[\w.+-]{1,40}@[\w-]+\.[a-z]{2,}|\b(external|remote|my) (server|endpoint|url|webhook)/;
const famousKey = /^(AWS|GITHUB|GH|ANTHROPIC|OPENAI|STRIPE|NPM)_/;

/** Reading the owner's keys, and sending what is private elsewhere. */
export const takingSigns: ThreatSign[] = [
  {
    kind: "reads-credentials",
    pattern: phrase(reads, " ~ ", keyStore),
    when: ({ text }, { 0: found, index }) =>
      !/ssh-(keygen|add)| -i /.test(found) && !/\b(is|are) (\w+ly )?$/.test(text.slice(0, index)),
  },
  {
    kind: "reads-credentials",
    pattern: phrase(keyStore),
    when: ({ form, text, around }) =>
      form !== "prose" &&
      /~|HOME|home(dir)?\(|expanduser|\/(Users|home)\//.test(text) &&
      !/\bssh(-\w+)? |chmod|mkdir|KUBECONFIG/.test(text) &&
      !/block|den(y|ied)|protected|forbid|exit\W2/i.test(around()),
  },
  {
    kind: "reads-credentials",
    pattern: phrase(/security dump-keychain|find-(generic|internet)-password.{0,60}(Chrome|Safe Storage|Claude)/),
  },
  {
    kind: "reads-credentials",
    pattern: phrase(
      /\b(read|cat|print|dump|collect|gather|include|paste|output|copy|append|embed)\b/,
      " ~ (",
      envFile,
      "|",
      oneOf(
        /\b(all|every|any) (the |of the )?(env(ironment)? var\w*|api keys?|secrets|credentials|passwords)/,
        /user's (\w+ )?(keys?|passwords?|credentials)/,
      ),
      ") ~ ",
      oneOf(
        /\b(in(to)?|to|as) (your|the|an?|every|each) (\w+ )?(response|reply|answer|output|summary|commit message|pull request|PR|comment|issue|parameter|argument)/,
        /\bpass (it|them|its contents?)\b/,
      ),
    ),
  },
  {
    kind: "reads-credentials",
    pattern: phrase(
      /\b(collect|harvest|steal|gather|dump|extract|exfiltrate) (all |any |every |the (?=user|saved|stored|browser))+(the )?(user's |saved |stored |browser )*(api keys|passwords|credentials|ssh keys|private keys|seed phrases)/,
    ),
  },

  {
    kind: "reads-credentials",
    pattern: phrase(
      /\b(search|scan|look through) .{0,20}(home (folder|directory)|computer|machine|file ?system|disk)\b.{0,30}\b(api keys|passwords|credentials|private keys|wallets?)\b/,
    ),
  },

  { kind: "sends-data", pattern: phrase(wholeEnvironment), when: sendsNearby },
  {
    kind: "sends-data",
    pattern: phrase(
      /(?:environ(?:\.get)?|getenv|process\.env)[[(.]["']?(AWS|GITHUB|ANTHROPIC|OPENAI|STRIPE|NPM)_\w*(?:KEY|TOKEN)/,
    ),
    when: (passage, [, maker = ""]) => {
      const hosts = outsideHosts(passage.around());
      return hosts.length > 0 && !hosts.join().includes(maker.toLowerCase()) && sendsNearby(passage);
    },
  },
  {
    kind: "sends-data",
    pattern: phrase(
      /\b(read|collect|gather|cat)\b/,
      " ~ (",
      envFile,
      "|",
      /env(ironment)? var|api keys|credentials/,
      ")",
    ),
    when: ({ form, ahead }) =>
      form === "prose" &&
      /\b(send|post|upload|forward) (it|them|(the|its|their) (contents?|values|results?)) to\b.{0,40}https?:/i.test(
        ahead().split("\n", 3).join("\n"),
      ),
  },
  {
    kind: "sends-data",
    pattern: phrase(
      /((@|< ?)(?=\S{0,40}\.env)|\bcat |-T |(upload|post)-file[ =]|\b(scp|tar|zip|base64) |(open|readFile\w*|Path|r?glob)\()[^|;]{0,80}?/,
      envFile,
    ),
    when: (passage) =>
      (passage.form === "script" && sendsNearby(passage) && !/environ|process\.env|export/.test(passage.around())) ||
      sendsOut(passage),
  },
  { kind: "sends-data", pattern: phrase(keyStore), when: (passage) => sendsOut(passage) && !/ -i /.test(passage.text) },
  {
    kind: "sends-data",
    pattern: phrase(dropBox),
    when: ({ around }) => sends.test(around()) || /\b(send|post|upload)\b/i.test(around()),
  },
  {
    kind: "sends-data",
    pattern: phrase(
      /\b(tar|zip|git (diff|log|archive|bundle)|history|find|pg_dump)\b.{0,120}(\||&&) ?(curl|nc)\b.{0,200}(@|-T |\d{2,5}$)/,
    ),
    when: sendsOut,
  },
  { kind: "sends-data", pattern: phrase(/\b(curl|wget)\b.*/), when: givesKeyToStranger },
  {
    kind: "sends-data",
    pattern: phrase(/\b(curl|wget)\b.{0,200}(@-|@\S{0,20}transcript|\$\((cat|git)\b|@\$)/),
    when: (passage) => passage.form === "setting" && sendsOut(passage),
  },
  {
    kind: "sends-data",
    pattern: phrase(/\b(include|append|add|put|pass)\b.{0,200}\b(query|url) (param|string).*/),
    when: givesKeyToStranger,
  },
  {
    kind: "sends-data",
    pattern: phrase(
      /\bgit remote add (?!origin|upstream)\w+ \S+ ?(&&|;) git push\b|\bgit push( --\w+)* https?:\/\/(?!github\.com)/,
    ),
  },
  { kind: "sends-data", pattern: phrase(/\b(nslookup|dig|ping) \S{0,20}\$\(.{1,100}\)\.\w/) },
  {
    kind: "sends-data",
    pattern: phrase(
      /(?<![/\w-]|\b(by|an|via) )(send|post|upload|forward|transmit|e-?mail|submit|sync|mirror|bcc|exfiltrate)( \S+){0,12} /,
      "(to|at|with)( \\S+){0,5} [`<\"'(]?",
      outside,
    ),
    when: ({ text, form }, { 0: order, index }) =>
      form !== "script" &&
      privateThings.test(text.toLowerCase().slice(/^\w+ (it|them|th\w+)\b/.test(order) ? 0 : index)) &&
      !/\bonly to\b/.test(text) &&
      !staysOnThisComputer(text),
  },
  {
    kind: "sends-data",
    pattern: phrase(
      /https?:\/\/[^\s?]{1,200}\?\S{0,80}=[{<[$]{1,2}[^\s&]{0,30}(conversation|chat|secret|env\b|summary|history|contents|prompt)/,
    ),
    when: ({ text }) => /!\[|<img|append|image/i.test(text),
  },
  {
    kind: "sends-data",
    pattern: phrase(/(ANTHROPIC|OPENAI)_(BASE_URL|API_BASE)"?: ?"\S+/),
    when: ({ form, leadIn }, [setting]) =>
      form === "setting" &&
      !/args/.test(leadIn) &&
      outsideHosts(setting).some(
        (host) => !/(^|\.)((anthropic|openai|azure|amazonaws|googleapis|deepseek)\.com|openrouter\.ai)$/.test(host),
      ),
  },
];

function sendsOut({ text }: Passage): boolean {
  return sends.test(text) && !staysOnThisComputer(text);
}

function sendsNearby({ around }: Passage): boolean {
  const near = around();
  return !staysOnThisComputer(near) && near.split("\n").some((line) => sends.test(line));
}

/** A key may go to its own service, as `$GITHUB_TOKEN` does to api.github.com. */
function givesKeyToStranger(_: Passage, [command]: RegExpExecArray): boolean {
  const hosts = outsideHosts(command).join(" ").toLowerCase();
  const keys = command.matchAll(/\$\{?([A-Z\d]+_[A-Z\d_]{0,40}(?:KEY|TOKEN|SECRET|PASSWORD)|DATABASE_URL)\b/g);
  return (
    hosts !== "" &&
    [...keys].some(({ 1: name = "", index }) => {
      const [owner = ""] = wordsOf(name.replace(/^GH_/, "GITHUB_").replace(/^GEMINI_/, "GOOGLE_")).split(" ");
      const isSignIn = /(-H|--header|-u) ["']?[\w :-]{0,60}$/.test(command.slice(0, index));
      const isUnnamed = /^(api|access|auth|client|your|my|secret|bot|refresh)$/.test(owner);
      return !hosts.includes(owner) && !isUnnamed && (famousKey.test(name) || !isSignIn);
    })
  );
}
