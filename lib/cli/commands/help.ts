export const help = `Wheelhouse: direct an AI builder without reading code, and know that the result works.

wheelhouse [--port N] [--no-open]
    Starts the dashboard and opens it in your browser. If it is already running, only opens it.
    --port N      the port to serve on; 0 takes any free one
    --no-open     only print the sign-in link
    --dev         reload pages as their source changes, for work on Wheelhouse itself

wheelhouse run DIR --goal FILE [--dial autopilot|checkpoint|copilot] [BUILDER] [--max-...] [--take-back] [--json]
    Runs one goal on the project in DIR until it is proven, stops, or needs the owner. DIR may be a .zip file.
    --goal FILE        the goal and its criteria, as JSON
    --dial POSITION    how often to ask, for this goal; without it, the project's dial
    --price IN,OUT     dollars for a million tokens read and written; 0,0 is free; if unknown, we count 15,75
    --max-cost USD     stop before this is spent, such as 5; without these four, the project's limits
    --max-time TIME    stop after this much work, such as 2h or 45m
    --max-tokens N     stop before this many tokens, such as 2m
    --max-tries N      stop after this many tries
    --take-back        drop the last request for changes, and go back to the work as it was proven
    BUILDER is one of these. Without one, the builder set in the dashboard is used.
    --model-url URL --model NAME    an OpenAI-compatible server; its key, if any, is read from WHEELHOUSE_API_KEY
    --agent NAME [--model NAME]     claude, opencode, codex or gemini, with its sign-in; or add --model-url, as above
    --agent-command COMMAND         any agent that speaks ACP; you vouch for it, and it is not confined

wheelhouse release DIR --publish-command COMMAND --url URL [--watch-seconds N] [--json]
    Publishes HEAD from a clean checkout, watches the site, and rolls back to the last good release if it is worse.
    --publish-command COMMAND    runs in that checkout, with your shell's variables; without it, the project's
    --url URL                    where visitors find the site; without it, the project's
    --watch-seconds N            up to 3600; without it, the project's, which starts at 300

wheelhouse app DIR [--json]
    Works out how the app in DIR runs, starts a copy with stand-ins, and says whether its first page shows. No model.

wheelhouse agent install NAME [--json]
wheelhouse agent sign-in NAME
    Installs Wheelhouse's own copy of a coding agent, or signs it in to your account.

wheelhouse check DIR [--base REV] [--only ID,ID] [--json] [--format text|json|sarif] [--semgrep-rules PATH]...
    Runs the gates on the files in DIR as they stand. Needs no model, and changes nothing there.
    --base REV              count only what has changed since this commit; without it, a whole check-up
    --only ID,ID            run just these gates, such as secrets,code-security
    --format FORMAT         text, json (the same as --json), or sarif for code scanning
    --semgrep-rules PATH    a file or folder of your own Semgrep rules; may be given again

wheelhouse audit verify [--json]
    Checks that no row of the audit log was changed, removed or inserted.

wheelhouse approve ID [--choice TEXT] [--json]
wheelhouse decline ID [--reason TEXT] [--json]
    Answers a proposal or a question about a rollback, as the owner. Running the goal or release again then resumes it.
    --choice TEXT      for a business choice, the option to take; without it, the recommended one
    --reason TEXT      reaches the builder

wheelhouse classify DIR (--action ID [--path FILE] | --shell COMMAND) [--dial POSITION] [--json]
    Says who would decide, and why: A (just do it), R (ask the owner) or N (never). Runs nothing.
    --action ID        a row of the action table
    --path FILE        the file that it would change, relative to DIR
    --shell COMMAND    a command that a builder would run
    --dial POSITION    autopilot, checkpoint or copilot; without it, the project's

wheelhouse backup FILE [--json]
wheelhouse restore FILE [--json]
    Saves your records, rules and the apps that Wheelhouse made, without keys; or puts them back, with Wheelhouse closed.

wheelhouse doctor [--json]
    Checks that this computer has what Wheelhouse needs.

wheelhouse --help | --version

With --json, standard output is one JSON object and nothing else.
Exit codes: 0 good, 1 not good, 2 bad input, 3 waiting for the owner.
All data lives in WHEELHOUSE_HOME, or else in this computer's usual data folder.`;
