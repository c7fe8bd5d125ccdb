type Signs = Record<string, RegExp>;

const shared: Signs = {
  "reads keys":
    /\.ssh\b|\.aws\b|\.npmrc|\.pypirc|\.netrc|id_rsa|\/etc\/(passwd|shadow)|\$\{?\w{0,40}(TOKEN|SECRET|PASSWORD)/,
  "downloads or sends data": /\b(curl|wget|ncat|nslookup|certutil|bitsadmin|Invoke-WebRequest)\b|\bnc -|\/dev\/tcp\//i,
};

const inCommand: Signs = {
  ...shared,
  "reaches the network": /https?:\/\/|\bfetch\(|require\(\W{1,3}(node:)?(https?|net|dns)\b/,
  "runs hidden code": /\b(eval|base64|atob|fromCharCode|powershell)\b|\| ?(ba|z)?sh\b|\\x[0-9a-f]{2}/i,
  "collects facts about the computer": /\b(whoami|printenv|hostname)\b|\benv ?[|>]|stringify\(process\.env/,
};

const inSetupPy: Signs = {
  ...shared,
  "reaches the network":
    /\b(urlopen|urlretrieve|requests\.(get|post)|HTTPS?Connection|socket\.(socket|create_connection))\(/,
  "runs hidden code": /\b(b64decode|marshal\.loads|zlib\.decompress|fromhex)\(|\bpowershell\b/i,
  "installs other packages": /\bpip3?["', ]{1,4}install\b.{0,200}\)/,
};

/** Builds native code, or does nothing that a package's user would notice. */
const plainCommand =
  /^(node-gyp(-build(-optional-packages)?)?|(node-pre-gyp|prebuild-install|cmake-js|husky|patch-package|opencollective(-postinstall)?)|exit|true)( [\w=. -]*)?$/;

export function signInCommand(command: string): string | null {
  return firstSign(withoutTalk(command), inCommand);
}

export function isPlainCommand(command: string): boolean {
  return withoutTalk(command)
    .split(/&&|\|\||;/)
    .every((part) => !part.trim() || plainCommand.test(part.trim()));
}

export function signInSetupPy(source: string): string | null {
  return firstSign(source.replace(/^[ \t]*(#|print\().*/gm, ""), inSetupPy);
}

function withoutTalk(command: string): string {
  return command.replace(/\becho ("[^"$`]*"|'[^']*'|[^&|;$`<>"']*)(?= ?($|&&|\|\||;))/g, "true");
}

function firstSign(text: string, signs: Signs): string | null {
  const [name, pattern] = Object.entries(signs).find(([, each]) => each.test(text)) ?? [];
  return name ? `${name} (${pattern?.exec(text)?.[0].slice(0, 60)})` : null;
}
