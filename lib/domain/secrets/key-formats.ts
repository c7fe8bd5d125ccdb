import type { SecretKind } from "./sighting";

export type KeyFormat = {
  maker: string;
  kind: SecretKind;
  /** No flags and no capturing groups. Only its last part may be of any length, which keeps the search linear. */
  shape: RegExp;
  /** The key opens only a trial account, or other things look like it. */
  isDoubtful?: true;
};

/** Keys that say by their shape whose they are. The first that fits names the key. */
export const keyFormats: KeyFormat[] = [
  { maker: "Stripe", kind: "payment-key", shape: /[sr]k_(?:live|prod|org)_[A-Za-z0-9]{16,}/ },
  { maker: "Stripe", kind: "payment-key", shape: /[sr]k_test_[A-Za-z0-9]{16,}/, isDoubtful: true },
  { maker: "Stripe", kind: "signing-secret", shape: /whsec_[A-Za-z0-9+/=]{24,}/, isDoubtful: true },
  { maker: "Square", kind: "payment-key", shape: /sq0(?:atp|csp)-[\w-]{22,}/ },
  { maker: "Braintree", kind: "payment-key", shape: /access_token\$production\$[a-z0-9]{16}\$[a-f0-9]{32}/ },
  { maker: "Shopify", kind: "payment-key", shape: /shp(?:pa|ca|at|ss)_[A-Za-z0-9]{32,}/ },

  { maker: "Anthropic", kind: "ai-key", shape: /sk-ant-[a-z]{3,5}\d\d-[\w-]{24,}/ },
  { maker: "OpenRouter", kind: "ai-key", shape: /sk-or-v1-[A-Za-z0-9]{32,}/ },
  { maker: "OpenAI", kind: "ai-key", shape: /sk-(?:proj|svcacct|admin|None)-[\w-]{24,}/ },
  { maker: "OpenAI", kind: "ai-key", shape: /sk-[A-Za-z0-9]{32,}/ },
  { maker: "Groq", kind: "ai-key", shape: /gsk_[A-Za-z0-9]{40,}/ },
  { maker: "xAI", kind: "ai-key", shape: /xai-[A-Za-z0-9]{60,}/ },
  { maker: "Perplexity", kind: "ai-key", shape: /pplx-[A-Za-z0-9]{40,}/ },
  { maker: "Replicate", kind: "ai-key", shape: /r8_[A-Za-z0-9]{37,}/ },
  { maker: "HuggingFace", kind: "ai-key", shape: /hf_[A-Za-z0-9]{34,}/ },

  { maker: "AWS", kind: "cloud-key", shape: /(?:AKIA|ASIA|ABIA|ACCA|A3T[A-Z0-9])[A-Z0-9]{16}/ },
  { maker: "Google", kind: "cloud-key", shape: /AIza[\w-]{33,}/ },
  { maker: "Google", kind: "cloud-key", shape: /GOCSPX-[\w-]{24,}/ },
  { maker: "Google", kind: "cloud-key", shape: /ya29\.[\w.-]{40,}/ },
  { maker: "DigitalOcean", kind: "cloud-key", shape: /do[opr]_v1_[a-f0-9]{64}/ },
  { maker: "Vercel", kind: "cloud-key", shape: /vc[piark]_[A-Za-z0-9]{20,}/ },
  { maker: "Netlify", kind: "cloud-key", shape: /nfp_[A-Za-z0-9]{36,}/ },
  { maker: "Databricks", kind: "cloud-key", shape: /dapi[A-Fa-f0-9]{32}(?:-\d)?/ },
  { maker: "Docker", kind: "cloud-key", shape: /dckr_[po]at_[\w-]{27,}/ },
  { maker: "Vault", kind: "cloud-key", shape: /hv[sbr]\.[\w-]{90,}/ },

  { maker: "Supabase", kind: "database-key", shape: /sb_secret_[\w-]{20,}/ },
  { maker: "Supabase", kind: "database-key", shape: /sbp_(?:oauth_|v0_)?[a-f0-9]{40}/ },
  { maker: "PlanetScale", kind: "database-key", shape: /pscale_(?:pw|tkn|oauth)_[\w-]{32,}/ },
  { maker: "Airtable", kind: "database-key", shape: /pat[A-Za-z0-9]{14}\.[a-f0-9]{64}/ },

  { maker: "GitHub", kind: "code-key", shape: /gh[pousr]_\w{36,}/ },
  { maker: "GitHub", kind: "code-key", shape: /github_pat_\w{50,}/ },
  { maker: "GitLab", kind: "code-key", shape: /glpat-[\w-]{20,}/ },
  { maker: "npm", kind: "code-key", shape: /npm_[A-Za-z0-9]{36}/ },
  { maker: "PyPI", kind: "code-key", shape: /pypi-AgE[\w-]{50,}/ },

  { maker: "SendGrid", kind: "email-key", shape: /SG\.[\w-]{16,128}\.[\w-]{16,}/ },
  { maker: "Resend", kind: "email-key", shape: /re_[A-Za-z0-9]{8}_[A-Za-z0-9]{20,}/ },
  { maker: "Mailgun", kind: "email-key", shape: /(?<!-)key-[a-z0-9]{32}/ },
  { maker: "Mailgun", kind: "email-key", shape: /[a-f0-9]{32}-[a-f0-9]{8}-[a-f0-9]{8}/ },
  { maker: "Mailchimp", kind: "email-key", shape: /[a-f0-9]{32}-us\d{1,2}/ },
  { maker: "Brevo", kind: "email-key", shape: /x(?:key|smtp)sib-[a-f0-9]{64}-[A-Za-z0-9]{16}/ },

  { maker: "Twilio", kind: "message-key", shape: /SK[a-f0-9]{32}/ },
  { maker: "Slack", kind: "message-key", shape: /(?:xox[abeoprs]|xapp)-\d[A-Za-z0-9-]{18,}/ },
  { maker: "Slack", kind: "message-key", shape: /hooks\.slack\.com\/(?:services|workflows|triggers)\/[\w/]{30,}/ },
  { maker: "Discord", kind: "message-key", shape: /discord(?:app)?\.com\/api\/webhooks\/\d{17,20}\/[\w-]{40,}/ },
  { maker: "Discord", kind: "message-key", shape: /[MNO][TDjz][A-Za-z0-9]{22,26}\.[\w-]{6}\.[\w-]{27,}/ },
  { maker: "Telegram", kind: "message-key", shape: /(?:bot)?\d{8,10}:AA[\w-]{32,}/ },

  { maker: "Linear", kind: "service-key", shape: /lin_api_\w{32,}/ },
  { maker: "Notion", kind: "service-key", shape: /ntn_[A-Za-z0-9]{40,}|secret_[A-Za-z0-9]{43}/ },
  { maker: "Figma", kind: "service-key", shape: /figd_[\w-]{40,}/ },
  { maker: "Grafana", kind: "service-key", shape: /glc_[A-Za-z0-9+/=]{32,}|glsa_[A-Za-z0-9]{32}_[A-Fa-f0-9]{8}/ },
  { maker: "1Password", kind: "service-key", shape: /ops_ey[A-Za-z0-9+/=]{100,}/ },
  { maker: "Sentry", kind: "service-key", shape: /sntry[su]_[\w+/=]{60,}/ },
  { maker: "Atlassian", kind: "service-key", shape: /ATATT3[\w=-]{100,}/ },
  { maker: "Mapbox", kind: "service-key", shape: /sk\.eyJ[\w.-]{60,}/ },
];
