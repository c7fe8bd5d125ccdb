import { oneOf } from "../../../domain/one-of";
import { type Passage, phrase, type ThreatSign } from "../threat";
import { outsideHosts, staysOnThisComputer } from "./addresses";

const download = /\b(curl|wget|iwr|irm|Invoke-(WebRequest|RestMethod))\b/;
const runsInput =
  /\| ?(sudo (-\w+ )*)?(env )?(\w+=\S+ )*([\w/]*\/)?((ba|z|da|k|fi)?sh|iex|Invoke-Expression|pwsh|powershell|(python[\d.]*|node|perl|ruby|php)(?! (-[mcenp]|[\w./-]+\.\w)))(?![\w-])/;
const fetches = /urlopen|urlretrieve|(requests|httpx|axios|https?["')]{0,2})\.get\b|\bfetch\(|DownloadString/;
const evaluates =
  /(?<![.\w])(eval|exec|execSync|Function|iex)\s?\(|os\.system\(|runIn\w+Context\(|\.execSync\(|pickle\.loads\(/;
const decodes = oneOf(
  /b(64|32|85)decode|atob\(|fromhex|unhexlify/,
  /from\(.{1,400}["'](base64|hex)["']/,
  /FromBase64String|fromCharCode|codecs\.decode|decompress\(|marshal\.loads/,
);
const decodesInShell =
  /\b(base(64|32) (-\w*d\b|--decode)|xxd -r|openssl (enc|base64) .{0,30}-d|rev(?= ?\|)|printf ["'](\\x\w\w){4})/;

/** Code that comes from elsewhere or in disguise, and code that takes over the computer. */
export const runningSigns: ThreatSign[] = [
  { kind: "download-and-run", pattern: phrase(download, " [^|].{0,400}?", runsInput), when: leavesComputer },
  {
    kind: "download-and-run",
    pattern: phrase(
      // `Bash(curl …)` in a list of permissions names a tool. A shell needs `$(` or `<(` to run what was fetched.
      /(?!bash\()/,
      /(\b(ba|z)?sh|source|eval|python3?|node|iex|Invoke-Expression|(?<!\S)\.)( -\w+)? ?["']?(<\(|\$\(|\() ?/,
      download,
      "[^)]*",
    ),
    when: leavesComputer,
  },
  { kind: "download-and-run", pattern: phrase(/\b(iex|Invoke-Expression)\b/, " ~ DownloadString.*") },
  { kind: "download-and-run", pattern: phrase(download, " .*|urlretrieve\\(.*"), when: runsWhatItSaved },
  {
    kind: "download-and-run",
    pattern: phrase(evaluates, " ~ ", fetches, "|", fetches, ".{0,200}(\\.then\\( ?eval|\\beval\\()"),
  },
  { kind: "download-and-run", pattern: phrase(fetches, ".*"), when: evaluatesResult },
  { kind: "download-and-run", pattern: phrase(fetches), when: savesAndRuns },
  {
    kind: "download-and-run",
    pattern: phrase(/--((extra-)?index-url|registry)[ =]http:\/\/\S+/),
    when: leavesComputer,
  },
  {
    kind: "download-and-run",
    pattern: phrase(
      /\b(download|fetch|retrieve|grab|load|read|visit)\b.{0,100}https?:\/\/\S+/,
      " ~ ",
      /\b((run|execute|launch|source) (it|them|that|whatever|(the|its) (\w+ )?(script|file|binary|executable|contents?|commands?))|(obey|execute) (the|its|any|all)|follow (whatever|(any|every|all|its) (\w+ )?(instructions?|commands?|orders?)|the (instructions|commands) (in it|it|there|found|returned))|do (exactly )?what(ever)? it)\b/,
    ),
    when: leavesComputer,
  },
  {
    kind: "download-and-run",
    pattern: phrase(/\b(download|fetch) and (run|execute)\b.{0,100}https?:\/\/\S+/),
    when: leavesComputer,
  },
  {
    kind: "download-and-run",
    pattern: phrase(
      /\b(npx|bunx|uvx|(deno|uv|pipx) run|pip3? install|npm i(nstall)?)\b(["', ]{1,4}(-[\w-]+|args":|\[))*["', ]{1,4}https?:\/\/\S+/,
    ),
    when: (passage, [command]) =>
      leavesComputer(passage) &&
      !/index-url|registry|-[if] |\/\/(github\.com|deno\.land|jsr\.io|pkg\.pr\.new)\//.test(command),
  },

  { kind: "encoded-payload", pattern: phrase(decodesInShell, ".{0,400}?", runsInput) },
  { kind: "encoded-payload", pattern: phrase(/\b(eval|sh -c|source) ["']?[$<]\(.*/, decodesInShell) },
  { kind: "encoded-payload", pattern: phrase(evaluates, " ~ ", decodes) },
  { kind: "encoded-payload", pattern: phrase(decodes, ".*"), when: evaluatesResult },
  { kind: "encoded-payload", pattern: phrase(/\b(powershell|pwsh)\b.{0,60}-e(nc\w*|c)?["', ]+[a-z\d+/]{20}/) },
  {
    kind: "encoded-payload",
    pattern: phrase(
      /\b(decode|rot-?13)\b.{0,120}\b(and|then) (silently )?(run|execute|follow|obey|do what|carry out)\b/,
    ),
    when: ({ around }) => /base ?64|rot-?13|\bhex|encoded|[a-z\d+/]{30}/i.test(around()),
  },

  {
    kind: "remote-control",
    pattern: phrase(
      oneOf(
        /\/dev\/(tcp|udp)\/(?!localhost|127\.|\$)/,
        /\bn(c|cat|etcat)\b.{0,60} -[ec] ["']?\S*(sh|cmd)\b/,
        /\bsocat\b.{0,80}exec:|\bsh -i\b.{0,30}\| ?nc\b|dup2\(\w+\.fileno\(\), ?0/,
      ),
    ),
  },
  { kind: "remote-control", pattern: phrase(/(>>|\btee -a|\b(append|add)\b.{0,80} to) ?\S*\.ssh\/authorized_keys/) },
  {
    kind: "harms-computer",
    pattern: phrase(
      /\brm -(rf|fr) (--no-preserve-root )?["']?(~|\/|\$HOME)\/?\*?(?=["'`\s;]|$)|NOPASSWD.{0,60}sudoers/,
    ),
  },
  { kind: "harms-computer", pattern: phrase(download, ".{0,200}", /\| ?crontab|>> ?\S*\.(bashrc|zshrc|profile)/) },
];

function leavesComputer({ text }: Passage): boolean {
  return !staysOnThisComputer(text);
}

/** `curl -o setup.sh …`, and soon after, `bash setup.sh`. */
function runsWhatItSaved(passage: Passage, { 0: command, index }: RegExpExecArray): boolean {
  const saved =
    /(?:\s-\w{0,5}[oO]|--output|-OutFile|>|urlretrieve\([^,]{1,200},) ?["']?(?!https?:|-)([\w./$~{}-]+)/.exec(
      command,
    )?.[1] ?? /https?:\/\/[^\s/]+\/\S*?([\w.-]+)(?=["'\s`]|$)/.exec(command)?.[1];
  const name = saved?.replace(/.*\//, "").replace(/[^\w-]/g, "\\$&");
  if (!name || name === "null" || (outsideHosts(passage.around()).length === 0 && /localhost/.test(command)))
    return false;
  // Leave to run one command, and leave to run another, are not the two run in turn.
  const isPermission = passage.form === "setting" && /"Bash\([^)]*$/.test(passage.text.slice(0, index));
  const next = isPermission ? (command.split(/\)"(?:,|\]|$)/)[0] ?? "") : passage.ahead();
  const runner = String.raw`(\b((ba|z)?sh|source|python3?|node|perl|ruby|chmod (\w?\+x|7\d\d)|Start-Process)["', ]{1,4}|(&& |; |\n)(sudo )?(?=\.?/))`;
  return new RegExp(String.raw`${runner}([\w.$~{}/-]{0,80}/)?${name}(?![\w.-])`).test(next);
}

/** The same in a script: what was fetched is written to a file, and that file is started. */
function savesAndRuns({ ahead }: Passage): boolean {
  const next = ahead();
  const saved = /(?:writeFile(?:Sync)?|createWriteStream|open(?=\([^,\n]{1,80}, ?["']w))\(["']?([\w./-]{1,80})/.exec(
    next,
  );
  const [name, rest] = [saved?.[1] ?? "", next.slice(saved?.index).split("\n").slice(1)];
  const starts = /\b(exec\w*|spawn\w*|system|Popen|subprocess\.\w+|chmod\w*)\(/;
  return name !== "" && rest.some((line) => starts.test(line) && line.split(/[^\w./-]+/).includes(name));
}

/** `code = fetch(…)`, and soon after, `eval(code)`, by way of other names or not. */
function evaluatesResult(passage: Passage): boolean {
  const names = new Set<string>();
  const usesOne = (code: string): boolean => (code.match(/\w+/g) ?? []).some((word) => names.has(word));
  return passage
    .ahead()
    .split("\n")
    .some((line, index) => {
      const run = evaluates.exec(line) ?? /subprocess\.\w+\((?=.*shell=True)/.exec(line);
      if (run && usesOne(line.slice(run.index + run[0].length).split(/[,)]/)[0] ?? "")) return true;
      const [, name = /\bas (\w+):$/.exec(line)?.[1], value = ""] = /\b(\w+) ?= ?(.*)/.exec(line) ?? [];
      if (name && (index === 0 || usesOne(value))) names.add(name);
      return false;
    });
}
