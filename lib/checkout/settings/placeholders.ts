import { createHash } from "node:crypto";
import { publicPrefix } from "./address-names";

const secret =
  /(^|_)(SECRET|KEY|APIKEY|TOKEN|PASSWORD|PASS|SALT|PEPPER|SID|CLIENT_ID|APP_ID|KEY_ID|SECRET_KEY_BASE)(_\d+|_V\d)?$|_SECRET_(ID|STRING)$/;

/** The forms that clients check for as they start. `filler` is 64 hex digits. */
const forms: [RegExp, (filler: string) => string][] = [
  [/WEBHOOK_(SIGNING_)?SECRET/, (filler) => `whsec_${filler.slice(0, 32)}`],
  [/CLERK.*PUBLISHABLE/, () => `pk_test_${btoa("clerk.placeholder.invalid$")}`],
  [/STRIPE.*PUBLI|^(VITE|NEXT_PUBLIC|REACT_APP)_STRIPE/, (filler) => `pk_test_placeholder${filler.slice(0, 24)}`],
  [/STRIPE|CLERK/, (filler) => `sk_test_placeholder${filler.slice(0, 24)}`],
  [/SENDGRID/, (filler) => `SG.placeholder.${filler.slice(0, 32)}`],
  [/RESEND/, (filler) => `re_placeholder_${filler.slice(0, 24)}`],
  [/OPENAI|ANTHROPIC/, (filler) => `sk-placeholder-${filler.slice(0, 32)}`],
  [/TWILIO.*SID/, (filler) => `AC${filler.slice(0, 32)}`],
  [/FERNET/, (filler) => `${Buffer.from(filler, "hex").toString("base64url")}=`],
  [/ENCRYPT/, (filler) => filler],
];

export function isSecret(name: string): boolean {
  return secret.test(name);
}

/** It opens nothing, and is the same each time, so that parts which share a secret agree. */
export function secretPlaceholder(name: string): string {
  const filler = createHash("sha256").update(name.replace(publicPrefix, "")).digest("hex");
  return forms.find(([sign]) => sign.test(name))?.[1](filler) ?? `placeholder-${filler.slice(0, 36)}`;
}

/** Whether an example's value can be used as it is: no blank to fill in, and nothing that leads to anyone or anywhere. */
export function isHarmless(name: string, value: string): boolean {
  const isBlank = /^$|your|xxx|change.?(me|this)|replace|todo|\.\.\.|[<>[{$]|_here$/i.test(value);
  const leadsOut = /:\/\/|@(?!example\.(com|org)$)|\w\.[a-z]{2,}(:\d+)?(\/|$)|\d+\.\d+\.\d+\.\d+|[\w+/=-]{32}/i.test(
    value.replace(/@example\.(com|org)$/, ""),
  );
  // A host or an account makes an app go looking for a service that is not there.
  return !isBlank && !leadsOut && !/(^|_)(HOST|HOSTNAME|URL|URI|DSN|CREDENTIALS|PHONE|PHONE_NUMBER)$/.test(name);
}
