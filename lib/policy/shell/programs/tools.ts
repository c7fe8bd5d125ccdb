import posix from "node:path/posix";
import { actions } from "../../../domain/actions/action-table";
import { isTestFile } from "../../../domain/file-kinds";
import { erases, goesOnline, migrates, publishes, pushes, reaches, readsKeys } from "../effects";
import { literal, readOptions, texts } from "../options";
import type { Arg, Effect, ShellCall } from "../types";
import { merges } from "./git";

const addsSkill: Effect = { actionId: actions.addSkill.id, effect: "It would give the builder a new skill or tool." };
const github = reaches(literal("api.github.com"));
const hosting =
  "vercel,vc,netlify,netlify-cli,ntl,fly,flyctl,wrangler,firebase,firebase-tools,heroku,railway,serverless,sls,sst,cdk,sam,eb,amplify,kamal,eas,aws,gcloud,az,doctl";

/** Programs, then the subcommands that their operands start with, then what those do. The first match wins. */
const subcommands: [programs: string, words: RegExp, effects: Effect[]][] = [
  ["gh,glab,hub", /^auth (token|status|git-credential)/, [readsKeys]],
  ["gh,glab,hub", /^(pr|mr) merge/, [merges]],
  ["gh,glab,hub", /^((pr|mr) (create|edit|ready|close|reopen)|pull-request|repo (create|sync))/, [pushes]],
  ["gh,glab,hub", /^(release (create|upload|edit|delete)|workflow run)/, [publishes]],
  ["gh,glab,hub", /^repo delete/, [erases]],
  ["gh", /./, github],
  ["aws", /^(configure (get|export-credentials)|secretsmanager get|sts get-session-token)/, [readsKeys]],
  ["gcloud,az", /^(auth|account) \S*token/, [readsKeys]],
  ["security", /^(find-\w+-password|dump-keychain|export)/, [readsKeys]],
  ["secret-tool,pass,op", /^(lookup|show|read|item get)/, [readsKeys]],
  [hosting, /^(env (pull|ls|list|get)|secrets? (list|get|versions))/, [readsKeys]],
  [hosting, /^(dev|build|serve|types|synth|emulators:\w+|pages dev|help|init)( |$)/, []],
  [hosting, /(^| )(rm|rb|remove|destroy|delete\S*|\S+:(reset|delete|destroy))( |$)/, [erases]],
  [hosting, /(^| )(deploy|publish|promote|rollback|up|launch|submit|s3 (sync|cp))( |$)/, [publishes]],
  ["vercel,vc", /^($|[./])/, [publishes]],
  [hosting, /./, [goesOnline]],
  ["surge,gh-pages,semantic-release,release-it,np,ansible-playbook", /^/, [publishes]],
  ["twine,lerna,changeset,flit", /^(upload|publish)/, [publishes]],
  ["terraform,tofu,pulumi", /^destroy/, [erases]],
  ["kubectl,helm", /^(delete|uninstall)/, [erases]],
  [
    "terraform,tofu,pulumi,kubectl,helm",
    /^(apply|up|install|upgrade|rollout|rollback|create|replace|scale|patch|set)( |$)/,
    [publishes],
  ],
  ["docker,podman", /^((image|compose) )?push/, [publishes]],
  ["docker,podman", /^(volume (rm|prune)|system prune)/, [erases]],
  ["docker,podman", /^(pull|login)/, [goesOnline]],
  ["prisma", /^(migrate (dev|deploy|reset|resolve)|db (push|execute|seed))/, [migrates]],
  ["drizzle-kit", /^(push|migrate|drop)/, [migrates]],
  [
    "knex,sequelize,sequelize-cli,typeorm,rails,artisan",
    /^(db:(migrate(?!:status)|drop|reset|rollback|schema:load)|migrate:(latest|up|down|rollback|fresh|reset)|migration:(run|revert)|schema:(drop|sync))/,
    [migrates],
  ],
  ["alembic,flask", /^(db )?(upgrade|downgrade)/, [migrates]],
  ["manage.py,django-admin,django", /^(migrate|flush|reset_db)( |$)/, [migrates]],
  ["supabase", /^(db (push|reset)|migration (up|down))/, [migrates]],
  ["supabase", /^functions deploy/, [publishes]],
  ["flyway,dbmate,goose,node-pg-migrate,db-migrate", /^(migrate|clean|up|down|drop|reset)( |$)/, [migrates]],
  ["claude,codex,gemini", /^(mcp add|(plugin|extensions) install)/, [addsSkill]],
  ["skills", /^add/, [addsSkill]],
];

/** Tools that are told apart by their subcommand alone. */
export function toolEffects({ program, args }: ShellCall): Effect[] {
  const rows = subcommands.filter(([programs]) => programs.split(",").includes(program));
  if (rows.length === 0 && !program.startsWith("docker")) return [];
  const { operands, has } = readOptions(args, "R,repo,c,config,n,namespace,context,profile,region,project,app,cwd,f");
  if (has("help,version")) return [];
  const words = texts(operands).join(" ");
  if (/^(docker compose|docker-compose) down/.test(`${program} ${words}`)) return has("v,volumes") ? [erases] : [];
  return rows.find(([, pattern]) => pattern.test(words))?.[2] ?? [];
}

/** A project's own script is not opened, but one named `deploy` or `db:reset` is taken at its word. */
export function scriptEffects({ text }: Arg): Effect[] {
  if (isTestFile(text)) return [];
  const words = posix
    .basename(text)
    .toLowerCase()
    .split(/[^a-z]+/);
  const says = (pattern: RegExp): boolean => words.some((word) => pattern.test(word));
  if (says(/^(test|check|lint|build|status|generate|make|create|dry|list)$/) && !says(/^and$/)) return [];
  if (says(/^(deploy|publish|release)$/)) return [publishes];
  const resets = says(/^(db|database|data)$/) && says(/^(reset|drop|wipe|push|rollback)$/);
  return resets || says(/^migrate$/) ? [migrates] : [];
}
