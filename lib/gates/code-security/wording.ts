import type { SecurityFlawKind } from "./rules/flaw";

/** `file` and `subject` come in quotes. `detail` is the safe form. */
type Words = {
  rule: string;
  headline: (file: string, subject: string) => string;
  fix: (file: string, subject: string) => string;
  detail: string;
};

export const flawWords: Record<SecurityFlawKind, Words> = {
  sql: {
    rule: "sql-injection",
    headline: (file) => `Text sent to ${file} could be used to read or wipe your data.`,
    fix: (file) => `In ${file}, keep what people type apart from the orders sent to the database.`,
    detail:
      'SQL injection. Pass values as bound parameters, as in query("… WHERE id = $1", [id]), or use a tagged template such as $queryRaw`…`. Pick a column or sort order from a fixed list.',
  },
  filter: {
    rule: "filter-injection",
    headline: (file) => `Text sent to ${file} could change a search, and show rows that it should not.`,
    fix: (file) => `In ${file}, keep what people type from changing the rules of the search.`,
    detail:
      "PostgREST filter injection: commas and brackets in a value add conditions to .or(). Use .eq() or .ilike() with the value as its own argument, or strip everything but letters, digits and spaces first.",
  },
  nosql: {
    rule: "nosql-injection",
    headline: (file) => `A visitor could trick a look-up in ${file} to match other people's records.`,
    fix: (file) => `In ${file}, make sure that what people send is plain text before it is looked up.`,
    detail:
      'NoSQL operator injection: the value may be an object such as {"$ne": null}. Use String(value), {$eq: value}, a typeof check or a schema.',
  },
  command: {
    rule: "command-injection",
    headline: (file) => `Text sent to ${file} could run commands on your server.`,
    fix: (file) => `In ${file}, keep what people type out of the commands that the server runs.`,
    detail:
      'Command injection. Name a fixed program and pass a list of arguments, with no shell: execFile("convert", [file]) or subprocess.run(["convert", file]).',
  },
  code: {
    rule: "code-injection",
    headline: (file) => `Text sent to ${file} could be run as code.`,
    fix: (file) => `In ${file}, treat what people send as data, and never run it.`,
    detail:
      "Code injection. Read data with JSON.parse, json.loads or yaml.safe_load. Keep a template's text fixed, and pass values to it as variables.",
  },
  xss: {
    rule: "cross-site-scripting",
    headline: (file) => `Text shown by ${file} could run a stranger's code in your visitors' browsers.`,
    fix: (file) => `In ${file}, show what people wrote as plain text.`,
    detail:
      "Cross-site scripting. Use textContent, JSX text or the template's escaping form, or HTML-escape each value. Where markup is wanted, pass it through DOMPurify.sanitize or nh3.clean.",
  },
  path: {
    rule: "path-traversal",
    headline: (file) => `A visitor could use ${file} to reach files that are not meant for them.`,
    fix: (file) => `In ${file}, keep file names that people send inside the folder meant for them.`,
    detail:
      "Path traversal. Use path.basename, secure_filename, send_from_directory or sendFile's root option; or resolve the path and refuse it unless it starts with the folder and a separator.",
  },
  ssrf: {
    rule: "request-forgery",
    headline: (file) => `A visitor could use ${file} to make your server call any address, even a private one.`,
    fix: (file) => `In ${file}, let the server call only sites on a fixed list.`,
    detail:
      "Server-side request forgery. Fix the scheme, host and first slash in the code, or parse the URL and refuse a hostname that is not on an allow-list.",
  },
  redirect: {
    rule: "open-redirect",
    headline: (file) => `A link to your site could use ${file} to send people on to a fake one.`,
    fix: (file) => `In ${file}, send people only to pages of this site.`,
    detail:
      'Open redirect. Pick the target from a fixed list, compare its parsed origin with your own, or require that it starts with "/" and not with "//" or "/\\".',
  },
  "weak-password": {
    rule: "weak-password-hash",
    headline: (file) => `Passwords in ${file} are stored in a way that is quick to crack.`,
    fix: (file) => `In ${file}, guard passwords with a method that is made for them.`,
    detail: "A fast hash (MD5, SHA) of a password. Use scrypt, bcrypt or argon2 with a salt for each password.",
  },
  "plain-password": {
    rule: "plain-password",
    headline: (file) => `Passwords in ${file} are kept just as they were typed. One leak would give them all away.`,
    fix: (file) => `In ${file}, keep passwords only in a form that no one can read back.`,
    detail:
      "A password is stored or compared as plain text. Store a scrypt, bcrypt or argon2 hash, and check it with that library's own compare.",
  },
  token: {
    rule: "unverified-token",
    headline: (file) => `A forged sign-in would be trusted by ${file}.`,
    fix: (file) => `In ${file}, check that a sign-in is real before you trust it.`,
    detail:
      'A token is read without a check of its signature. Use jwt.verify(token, key, { algorithms: ["HS256"] }) or jwt.decode(token, key, algorithms=["HS256"]), and never allow "none".',
  },
  session: {
    rule: "unverified-session",
    headline: (file) => `A forged sign-in would be trusted by ${file}.`,
    fix: (file) => `In ${file}, ask Supabase who is signed in before you trust it.`,
    detail:
      "On a server, auth.getSession() returns the cookie's content unchecked. Use auth.getUser() or auth.getClaims().",
  },
  cors: {
    rule: "open-cors",
    headline: (file) => `A setting in ${file} lets other sites act as the people who sign in to yours.`,
    fix: (file) => `In ${file}, list the sites that may call this app.`,
    detail: "CORS allows every origin together with credentials. List the allowed origins, or drop credentials.",
  },
  tls: {
    rule: "tls-check-off",
    headline: (file) => `A setting in ${file} lets a stranger pose as a service that your app talks to.`,
    fix: (file) => `In ${file}, turn the check of secure links back on.`,
    detail:
      'TLS certificate checks are off. Remove the setting. For a private authority, pass its certificate (ca: … or verify="ca.pem").',
  },
  "exposed-key": {
    rule: "key-in-browser",
    headline: (file, subject) => `A private key would be sent to each visitor's browser. It is ${subject}, in ${file}.`,
    fix: (_, subject) => `Use the key ${subject} only on the server. If the site has been live, get a new key.`,
    detail:
      "A server secret is built into browser code. Give it a name with no public prefix, keep it out of the bundler's env or define, and use it only in a route or server action.",
  },
  "open-table": {
    rule: "open-table",
    headline: (_, subject) => `The table ${subject} is open to people who should not have it.`,
    fix: (_, subject) => `Add rules for who may read and change each row of the table ${subject}.`,
    detail:
      "Supabase serves this table to anyone with the public key. Enable row level security on it, and write policies that name the owner, such as using (auth.uid() = user_id), in place of using (true).",
  },
  "open-details": {
    rule: "open-table",
    headline: (_, subject) => `Anyone can read the private details in the table ${subject}, with no sign-in.`,
    fix: (_, subject) => `Let only the right people read the private details in the table ${subject}.`,
    detail:
      "Supabase serves these columns to anyone with the public key. Write a policy that names the owner in place of using (true). If the rest is meant to be public, move them to a table of their own, or revoke select from anon and grant it on the other columns.",
  },
  "open-read": {
    rule: "open-route",
    headline: (file) => `Anyone can get people's records from ${file}, with no sign-in.`,
    fix: (file) => `In ${file}, check who is asking before records are given out.`,
    detail:
      "Nothing in this route or before it asks who is calling. Require a sign-in and the right role. If the list is meant to be public, select only the fields to show, with no contact details.",
  },
  "open-change": {
    rule: "open-route",
    headline: (file) => `Anyone can change or remove records through ${file}, with no sign-in.`,
    fix: (file) => `In ${file}, check who is asking before records are changed.`,
    detail:
      "Nothing in this route or before it asks who is calling. Require a sign-in, and check that the caller owns the record or is an admin.",
  },
  debugger: {
    rule: "open-debugger",
    headline: (file) =>
      `A tool for finding faults is left open in ${file}. A stranger could use it to see inside your server.`,
    fix: (file) => `In ${file}, turn off the tool for finding faults, or keep it to this computer.`,
    detail:
      "A debugger or debug page is offered on every network address. Turn it on only by an environment variable that is off by default, or listen on 127.0.0.1.",
  },
  "open-rules": {
    rule: "open-rules",
    headline: (file) => `The rules in ${file} leave your data open to strangers.`,
    fix: (file) => `In ${file}, let people reach only the data that is theirs.`,
    detail:
      "A Firebase rule allows access with no sign-in, or until a test-mode date. Require request.auth != null && request.auth.uid == the owner's id (auth.uid === $uid in the Realtime Database).",
  },
};
