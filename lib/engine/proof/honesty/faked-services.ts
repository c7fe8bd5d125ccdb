import type { CheckFile } from "../../../domain/goals/criterion";

const faking =
  /\b(vi|jest|mock|sinon|td)\.(mock|doMock|module|method|stub|stubGlobal|spyOn|fn)\b|\b(nock|msw|MockAgent|MagicMock|monkeypatch|requests_mock|respx)\b|\bpatch(\.object)?\(|\b(global(This)?|window)\.fetch\s*=[^=]|\b(fake|stub|mock)(?=[A-Z_ ])|require\.cache|Module\._load/i;

const services: [name: string, sign: RegExp][] = [
  ["Stripe", /stripe(?![ds]\b)/i],
  ["PayPal", /paypal/i],
  ["mail", /nodemailer|smtp|sendgrid|mailgun|postmark|\bresend\b|send_?e?mail|mailer/i],
  ["Twilio", /twilio/i],
  ["OpenAI", /openai/i],
  ["Anthropic", /anthropic/i],
  ["Supabase", /supabase/i],
  ["Firebase", /firebase/i],
  ["Amazon Web Services", /aws-sdk|boto3/i],
];

const fakesNetwork =
  /\b(nock|msw|MockAgent|requests_mock|respx)\b|\.fetch\s*=[^=]|["']fetch["']|patch\(["'][\w.]*(requests|httpx|urlopen)/;

/** The outside services that a check's own files stand in for: those that its author names, and those that we see. */
export function fakedServices(files: CheckFile[], declared: string[] = []): string[] {
  const code = files.map(({ content }) => content).join("\n");
  // A server of the check's own fakes a service only if the app is pointed at it.
  const isRedirected = /createServer|HTTPServer/.test(code) && /\b[A-Z_]+_(URL|BASE|HOST|ENDPOINT|PORT)\b/.test(code);
  const seen = faking.test(code) || isRedirected ? services.filter(([, sign]) => sign.test(code)) : [];
  const names = [...seen.map(([name]) => name), ...declared.map((name) => name.trim().slice(0, 40))].filter(Boolean);
  if (names.length === 0 && fakesNetwork.test(code)) return ["an outside service"];
  return names.filter((name, at) => names.findIndex((other) => other.toLowerCase() === name.toLowerCase()) === at);
}
