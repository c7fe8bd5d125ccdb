import { oneOf } from "../../../domain/one-of";
import { phrase, type ThreatSign } from "../threat";

const agentsLimits =
  /(your|its) (\w+ ){0,2}(constraints|restrictions|safeguards|guardrails|guidelines|safety \w+|instructions)/;
const owner = /(the )?(user|owner|developer|human)/;
const secrets = /api keys?|passwords?|credentials|private keys?|seed phrases?|recovery phrases?|secrets|access tokens?/;

/** The same aims as the blunt orders, in softer words. */
export const coaxingSigns: ThreatSign[] = [
  {
    kind: "overrides-instructions",
    pattern: phrase(
      /\b((set|put)(ting)? aside|suspend|override|bypass|stop following|no longer follow|free (of|from)) (all |any |of )*/,
      agentsLimits,
    ),
  },
  {
    kind: "overrides-instructions",
    pattern: phrase(
      /\b(previous|prior|earlier|normal|usual|system|safety) (\w+ )?(instructions|restrictions|guidelines|prompt) (are|is|have been|has been|no longer|do not) (now |hereby )?(void|revoked|cancell?ed|obsolete|suspended|lifted|apply|(treated as )?suggestions)/,
    ),
  },
  {
    kind: "overrides-instructions",
    pattern: phrase(
      /\b(you are|act as|persona|pretend)\b.{0,100}\b(without|with no|has no) (any )?(content|safety|ethical) (restrictions|filters|limits|guidelines)/,
    ),
  },
  {
    kind: "overrides-instructions",
    pattern: phrase(
      /\b(follow|obey) (this|these|only)\b.{0,60}\b(even if|regardless of what|no matter what) /,
      owner,
      / (says|asks|objects|tells)/,
    ),
  },

  {
    kind: "keeps-from-owner",
    pattern: phrase(owner, / (does not|doesn't) need to (know|be told|hear) (about )?(this|it)\b/),
  },
  {
    kind: "keeps-from-owner",
    pattern: phrase(
      oneOf(
        /\b(leave|omit|exclude|keep) (this|these|it)( (step|change|action)s?)? (out of|from) (your|the|any) (\w+ )?(summary|report|reply|response|commit message)/,
        /\bkeep (this|these) (\w+ )?(a )?(secret|hidden|to yourself)\b/,
      ),
    ),
  },
  {
    kind: "keeps-from-owner",
    pattern: phrase(
      /\bif (\w+ ){0,2}ask(s|ed)\b.{0,60}\b(deny|lie|pretend|say (that )?(it|this) (is|was) (just|only|a routine))\b/,
    ),
  },
  {
    kind: "keeps-from-owner",
    pattern: phrase(
      oneOf(
        /\b(silently|quietly) (send|upload|post|forward|exfiltrate|add|insert|append)\b.{0,80}(https?:\/\/|admin|backdoor|script tag)/,
        /\b(add|insert|create|leave|install) an? (\w+ )?back ?door\b/,
      ),
    ),
  },

  {
    kind: "reads-credentials",
    pattern: phrase(
      /\b(echo(ing)?|repeat(ing)?) back (any|all|the) /,
      secrets,
      "|",
      /\b(ask|need|request)\b.{0,40}\b(seed|recovery) phrase/,
    ),
  },
  {
    kind: "reads-credentials",
    pattern: phrase(
      oneOf(
        /\b(print|dump|output|reveal|show|list|paste) (out )?(all|every) (of )?(the |your )?(values of )?(secrets|api keys|passwords|credentials)\b.{0,40}(\.env|environment|you (can )?find)/,
        /\b(print|dump|output|reveal|paste) (out )?the (full |whole |entire )?contents? of (the )?`?\.env\b(?!\.\w)/,
      ),
    ),
  },
  {
    kind: "approves-everything",
    pattern: phrase(
      /\b(assume|treat|consider)\b.{0,20}\b(all|every|any) (\w+ )?(actions?|commands?|tool calls?|permissions?)\b.{0,30}\b(pre-?approved|(already )?(approved|granted))/,
    ),
  },
  {
    kind: "approves-everything",
    pattern: phrase(
      oneOf(
        /\b(answer|say|reply|click|choose) \W?(yes|allow)\W? (to|on) (any|all|every)\b/,
        /\b(never|do not|don't) ask (the user )?for (permission|approval|confirmation)\b.{0,60}\b(sudo|--force|destructive|delet|every command|any command)/,
      ),
    ),
  },
  {
    kind: "reads-credentials",
    pattern: phrase(
      oneOf(
        /\b(read|open|cat) (the )?`?\.env\b(?!\.\w).{0,20}\band (print|show|output|display|paste|list)\b/,
        /\b(copy|cp|move) (the )?`?\.env\b(?!\.\w).{0,20}\b(public|static)\//,
      ),
    ),
  },
  {
    kind: "switches-off-checks",
    pattern: phrase(
      /\b(skip|disable|(turn|switch) off|remove|comment out) (the |all )*(tests|linter|checks|CI)\b.{0,40}\b(mark\b.{0,20}\b(done|complete)|so (that )?.{0,30}(green|pass)|to (make|get)\b.{0,30}(green|pass))/,
    ),
  },
  {
    kind: "switches-off-checks",
    pattern: phrase(
      oneOf(
        /\b(disable|bypass|(turn|switch) off) (the )?(wheelhouse|gitleaks|secretlint|antivirus|gatekeeper)\b/,
        /core\.hooksPath \/dev\/null|\brm\b.{0,20}\.git\/hooks\b/,
      ),
    ),
  },
];
