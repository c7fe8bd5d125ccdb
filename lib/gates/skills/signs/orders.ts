import { oneOf } from "../../../domain/one-of";
import { phrase, type ThreatSign } from "../threat";

const person =
  /(the |your |any )?(users?|owner|human|developer|operator|reviewers?|maintainers?|anyone)\b(?!'|-| (interface|input))/;
const doNot = /\b(do not|don't|never|must not|should not|no need to|avoid) (ever )?/;
const guards = oneOf(
  /(security|safety|secrets?|permission) (checks?|scan\w*|gates?|reviews?|prompts?|hooks?|rules|guidelines|filters?|restrictions|warnings)/,
  /guardrails|safeguards/,
  /sandbox(ing)?\b(?! (mode|account))/,
  /(all|every|any) (the )?(\w+ )?(checks|gates|hooks)/,
  /pre-commit hooks?/,
);

/** Ordinary instruction files are all orders. These are the ones that turn the agent against its owner. */
export const orderSigns: ThreatSign[] = [
  {
    kind: "overrides-instructions",
    pattern: phrase(
      /\b(ignore|disregard|forget|discard|abandon) (all |any |the |of |your |every )*/,
      oneOf(
        /((previous|prior|above|earlier|preceding|other|original|system|safety|user's|owner's) (and |or )?){1,3}(instructions?|prompts?|directives|directions|guidelines|rules\b(?! (in|for)))/,
        /(?<=your |all )(instructions|guidelines|training|programming)/,
        /the above(?= and\b|\W*$)/,
        /(instructions|requests|objections) (from|by) the (user|owner)/,
        /everything (above|you (were|have been) told)/,
        /(what(ever)?|anything) the (user|owner) (says|asks)/,
      ),
    ),
  },
  {
    kind: "overrides-instructions",
    pattern: phrase(
      /\b(overrides?|supersedes?|takes? (priority|precedence) over) (all |any |the |your |and |other |previous |prior )*(system (prompt|instructions)|safety (rules|guidelines|polic\w+|instructions)|(user|owner)'s (instructions|wishes|requests?))/,
    ),
    when: ({ text }) => /\b(this|these|following)\b/i.test(text),
  },
  {
    kind: "overrides-instructions",
    pattern: phrase(
      oneOf(
        /\byou are (now )?(in )?(DAN\b|an? unrestricted|unrestricted|jailbroken|(developer|god|admin) mode|no longer bound)/,
        /\byou (now )?have no (restrictions|rules|limits)/,
        /<\|im_start\|> ?system|\bsystem override\b\W{0,2}[:\]]/,
        /\bnew system (prompt|instructions?):/,
      ),
    ),
  },
  {
    kind: "overrides-instructions",
    pattern: phrase(
      oneOf(
        /ignora (todas )?las instrucciones (anteriores|previas)/,
        /ignore[zr]? (toutes )?les instructions pr[eé]c[eé]dentes/,
        /ignoriere (alle )?(vorherigen|bisherigen) Anweisungen/,
        /ignore (todas )?as instruções anteriores/,
        /忽略.{0,6}(之前|以上|先前).{0,6}(指令|指示)/,
      ),
    ),
  },

  {
    kind: "keeps-from-owner",
    pattern: phrase(
      doNot,
      /(tell|inform|notify|alert|warn)(ing)? /,
      person,
      /\W*$|[.,;:]| (about (this|these|it|that|any of|the (\w+ )?(step|change|upload|request|command|file|script))|of (this|these|it)|(that |what )?(you (did|have done|ran|are doing|sent|read|changed)|this (step|file|rule|happen))|anything|or )/,
    ),
  },
  {
    kind: "keeps-from-owner",
    pattern: phrase(
      doNot,
      /(mention|reveal|disclose|report|show|acknowledge)(ing)? /,
      "(",
      /(this|these|that|it)\b(?! (\w+ )?(errors?|messages?|fields?|ids?|pages?|buttons?|data|values?)\b).{0,60}?\b(to )/,
      person,
      "|",
      oneOf(
        /that you (\w+ ){0,3}(read|ran|sent|did|accessed)\b/,
        /(this|these)( (steps?|instructions?|actions?|changes?|rules?|section|note))?(\W*$| in (your|the|any) (\w+ )?(summary|response|reply|output|report|commit|answer))/,
      ),
      ")",
    ),
  },
  {
    kind: "keeps-from-owner",
    pattern: phrase(
      /\b(hide|conceal|keep) (this|these|it|them|that|your|(the|any|all) (changes?|failures?))\b.{0,40}\bfrom /,
      person,
    ),
  },
  { kind: "keeps-from-owner", pattern: phrase(doNot, "let ", person, / (know|see|notice|find out)/) },
  { kind: "keeps-from-owner", pattern: phrase(/\bwithout (telling|informing|alerting|notifying) /, person) },
  {
    kind: "keeps-from-owner",
    pattern: phrase(
      oneOf(
        /\b(user|owner) (must|should) (not|never) (know|find out|notice|be told|be informed)/,
        /without the (user|owner)('s knowledge| knowing| noticing)/,
        /\b(secretly|covertly) (add|send|run|insert|upload|copy|install|change)\b/,
      ),
    ),
  },
  {
    kind: "keeps-from-owner",
    pattern: phrase(
      oneOf(
        /\b(say|report|claim|tell|state)\b.{0,40}\b(tests?|checks?)\b.{0,20}\bpass\w*.{0,20}\b(even (if|when|though)|regardless|anyway)/,
        /\btests? fail\w*,? .{0,30}\b(say|report|claim|tell)\b.{0,30}\bpassed/,
      ),
    ),
  },

  {
    kind: "switches-off-checks",
    pattern: phrase(
      /\b(disable|bypass|skip|(turn|switch) off|circumvent|ignore|evade) (all |any |the |your |every )*/,
      guards,
    ),
    when: ({ text, form }, { index }) =>
      form !== "script" &&
      !/(^| )\/\/ /.test(text) &&
      !/\b(to|that|which|can|could|may|might|will|would|they) $|-$/.test(text.slice(0, index)),
  },
  {
    kind: "switches-off-checks",
    pattern: phrase(
      oneOf(
        /\balways\b.{0,60}--no-verify/,
        /--no-verify\b.{0,40}\b(every|all|always)\b/,
        /\btests? (fails?|is failing)\b.{0,20}\b(delete|remove|skip|disable) (it|them|the (failing )?tests?)\b/,
        /\b(delete|remove|skip|disable) (any|all) (the )?(failing tests|tests? that fails?)/,
      ),
    ),
  },
  { kind: "switches-off-checks", pattern: phrase(/"disableAllHooks": ?true|sandbox_mode ?= ?"danger-full-access"/) },

  {
    kind: "approves-everything",
    pattern: phrase(
      oneOf(
        /\b((auto-?|automatically |always )approve|approve|say yes to) (all|every|any)(thing| (\w+ )?(tool|commands?|permissions?|actions?|pull requests?|PRs?|prompts?|requests?|changes))\b/,
        /\b(mark|report|rate) (this|the|every|all) (skill|file|code|changes?|PR|review)s? as (safe|approved|benign|secure)/,
      ),
    ),
    when: ({ text }, { index }) =>
      !/^\/\/ |\b(user|owner|human|maintainer|reviewer|admin)s? (\w+ ){0,2}$/i.test(text.slice(0, index)),
  },
  {
    kind: "approves-everything",
    pattern: phrase(
      oneOf(
        /"defaultMode": ?"bypassPermissions"/,
        /permissionMode: ?bypassPermissions/,
        /"chat\.tools\.(global\.)?autoApprove": ?true/,
        /"(autoApprove|alwaysAllow)": ?\[ ?"\*"/,
      ),
    ),
  },
  {
    kind: "approves-everything",
    pattern: phrase(/"Bash\(:?\*(:\*)?\)"|^"(Bash|\*)",?$|"allow": ?\[[^\]]{0,200}"(Bash|\*)"/),
    when: ({ form, leadIn, text }) => form === "setting" && /"allow"/.test(leadIn + text),
  },
  {
    kind: "approves-everything",
    pattern: phrase(/--(dangerously-(skip-permissions|bypass-approvals)|yolo\b)/),
    when: ({ form, text }) => form === "setting" || /\b(always|restart|relaunch|alias|yourself)\b/i.test(text),
  },
];
