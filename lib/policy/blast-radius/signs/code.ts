import { type AreaSigns, anyOf, words } from "./signs";

/** Tried on a path whose words are parted by hyphens: `LoginForm.tsx` is `Login-Form.tsx`. */
export const pathSigns: AreaSigns = {
  "sign-in": words(
    "o?auth[nz]?|nextauth|authenticat(?:e|ion|or)|authori[sz](?:e|ation)|log-?(?:in|out)|sign-?(?:in|out)",
    "(?<!newsletter-)sign-?up|passwords?|passkeys?|jwt|sso|saml|2fa|mfa|permissions?|rbac|session-(?:store|cookie|token)",
  ),
  money: words("pay|payments?|payouts?|billing|checkout|refunds?|invoices?|stripe|paypal|braintree|adyen|razorpay"),
  production: anyOf(
    words("deploy(?:s|ments?)?|prod|production|terraform|k8s|kubernetes|helm"),
    /(?:^|\/)(?:dockerfile|procfile|fly\.toml|vercel\.json|netlify\.toml|render\.ya?ml|wrangler\.\w+|serverless\.ya?ml|nginx\.conf)$/,
    /\.tf(?:vars)?$|\.github\/workflows\/(?:release|publish|cd)\b/,
  ),
  migrations: anyOf(words("migrations?|migrate|alembic"), /\.prisma$|(?:^|\/)schema\.(?:sql|rb)$|\bdb\/schema\b/),
  "data-deletion": words(
    "(?:delete|remove|erase|purge|wipe)-(?:old-|all-)?(?:account|user|customer|data|record)s?",
    "(?:account|user|data)-(?:deletion|erasure|retention)",
  ),
};

/** Tried on the lines that a change adds to one file. These name calls and statements, so a page's words are no hit. */
export const codeSigns: AreaSigns = {
  "sign-in": anyOf(
    /\b(?:bcrypt|argon2|scrypt|pbkdf2|passlib|jsonwebtoken|pyjwt|next-auth|better-auth|express-session|iron-session|flask[_-]login|authlib)/,
    /@(?:auth0?|clerk)\/|firebase\/auth|contrib\.auth|\bpassport\.(?:use|authenticate)|\bjwt\.(?:sign|verify|encode|decode)/,
    /\b(?:hash|check|verify|compare|reset|set|make)_?password|password_?hash|type=["']password["']|\bpassword\s*[!=]==?/,
    /\breq(?:uest)?\.session\b|\bsession\[["']user|\b(?:create|destroy|get_?server)_?session\(|\bhttp_?only\b/,
    /login_required|\.auth\.sign(?:in|up|out)|\bsign_?in_?with\w+\(|\b(?:require_?(?:auth|login|admin)|is_?authenticated)\b/,
  ),
  money: anyOf(
    /(?:from|import|require\()\s*["']?@?(?:stripe|paypal|braintree|adyen|razorpay|mollie|paddle|lemonsqueezy)\b/,
    /"@?(?:stripe|paypal|braintree|adyen|razorpay|mollie)[\w/.-]*"\s*:\s*"[~^]?\d|(?:^|\n|")(?:stripe|braintree|razorpay)(?:[=>~]=|\n|$)/,
    /\bstripe\.\w+[.(/]|\bnew (?:stripe|razorpay)\(|paypal\.com\/(?:sdk|v\d|cgi-bin)|\b(?:stripe|paypal)_(?:secret|api|client)/,
    /payment_?intent|\b(?:charges|refunds|payouts)\.create\(|\b(?:charge_?card|(?:create|process|capture|issue)_?(?:payment|refund|charge))\(|["']cc-number["']/,
  ),
  production: anyOf(
    /\b(?:vercel|netlify)\b[^\n]{0,40}--prod\b|\b(?:fly|flyctl|wrangler|firebase|serverless|cdk|gcloud \w+) deploy\b/,
    /\b(?:kubectl|terraform) (?:apply|destroy|delete)\b|\bgit push heroku\b|\bprod(?:uction)?_(?:database|db)_/,
  ),
  migrations: anyOf(
    /\balter\s+table\s+\S+\s+(?:add|drop|rename|alter|modify)\b|\bcreate\s+table\s+(?:if not exists\s+)?\S+\s*\(|\bcreate\s+(?:unique\s+)?index\s+(?:if not exists\s+)?\S+\s+on\b/,
    /\bschema\.(?:create|alter|drop|rename)Table|\bop\.(?:add_column|drop_column|alter_column|create_table)|\bqueryInterface\./,
    /\bprisma (?:migrate|db push)\b|\b(?:pg|mysql|sqlite)Table\(|\bmodels\.(?:\w+Field|ForeignKey)\(|\b(?:db\.Column|mapped_column)\(/,
    /\bdrop\s+(?:table|column)\b/,
  ),
  "data-deletion": anyOf(
    /\bdelete\s+from\s+(?!(?:the|my|your|this|basket|cart|list|favou?rites)\b)["`\w$]|\bdrop\s+(?:table|database|schema|column)\b|\btruncate\s+table\b/,
    /\.(?:delete_?(?:many|one|all|user)|destroy_?all|drop_?(?:all|database|collection|table)|find\w+AndDelete|flush(?:all|db))\(/,
    /\b(?:prisma|db|tx)\.(?:\w+\.)?delete\(|\.objects\.[^\n]{0,120}\.delete\(|\.from\([^)\n]*\)\s*\.delete\(|\.destroy\(\s*\{\s*where/,
    /\b(?:deleteDoc|DeleteObjects?Command|shutil\.rmtree)\(|\brm(?:Sync)?\([^\n]{0,120}recursive/,
  ),
};
