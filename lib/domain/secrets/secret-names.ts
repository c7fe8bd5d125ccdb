import { wordsOf } from "./looks";

/** `signing` works whatever its value. A `key` is given out by a service. A `token` may be any kind of thing. */
export type SecretRole = "password" | "signing" | "key" | "token";

const notTheSecret =
  /\b(forgot|reset|show|hide|toggle|confirm|repeat|change|update|invalid|wrong|incorrect|weak|missing|enter|has|is|no|use|need|requires?|label|error|err|msg|hashed|encrypted|masked|dummy|fake|mock|existing|pull|type|field|icon|btn)\b/;
const notAKey =
  /\b(public|pub|publishable|anon|site|cache|storage|idempotency|primary|foreign|partition|sort|object|row|query|search|gpg|pgp|host|websocket|vite|react app|csrf|xsrf|page|next|continuation|sync|cancel|design|verification|client (side )?(token|key)|project|instrumentation)\b/;

/** What a variable or setting of this name would hold. */
export function roleOf(name: string): SecretRole | null {
  const words = wordsOf(name.replace(/^.*\.(?=\w*(pass|pwd|secret|token|[a-z_]key))/i, "")).replace(
    /( (value|str|string|prod|production|live|dev|default|fallback|base|b64|base64|plain|hmac|jwt|v?\d+))+$|\d+$/,
    "",
  );
  if (notTheSecret.test(words) && !/\b(token|jwt) secret$/.test(words)) return null;
  if (/(password|passwd|passphrase|passcode|\bpwd?|admin pin)$/.test(words)) return "password";
  if (/^((\w+ )?(db|database|smtp|e?mail|gmail|admin|user|root|ftp|redis|mysql|pg|mongo|auth|app) ?)?pass$/.test(words))
    return "password";
  if (/(secret( ?key)?|(jwt|signing|encryption|session|cookie|hmac|aes|crypto) ?key|\bpepper)$/.test(words)) {
    if (/\b(client|api|consumer|access key|stripe|aws|s3|oauth|github|google|captcha|recaptcha)\b/.test(words))
      return "key";
    if (/^(session|cookie) key$|^pepper$/.test(words)) return "token";
    return /^secret$|^secret ?key$|jwt|session|cookie|auth|token|sign|encrypt|hmac|aes|crypto|app|flask|django|csrf|refresh|access|admin|webhook|cron|pepper/.test(
      words,
    )
      ? "signing"
      : "key";
  }
  if (notAKey.test(words)) return null;
  if (/^(KEY|appid|APPID)$/.test(name)) return "token";
  if (
    /((api|access|private|master|admin|auth|account|service|role|license|subscription|app) ?key|(api|auth|access|bearer|bot|admin|refresh|secret) ?token)$/.test(
      words,
    )
  )
    return "key";
  return /token$|\w key$|^credentials?$/.test(words) ? "token" : null;
}
