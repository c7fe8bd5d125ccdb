export const help = `Wheelhouse: direct an AI builder without reading code, and know that the result works.

wheelhouse [--port N] [--no-open]
    Starts the dashboard and opens it in your browser.
    --port N      the port to serve on; 0 takes any free one
    --no-open     only print the sign-in link
    --dev         reload pages as their source changes, for work on Wheelhouse itself

wheelhouse run DIR --goal FILE [--model-url URL --model NAME] [--json]
    Runs one goal on the project in DIR until it is proven, stops, or needs the owner.
    --goal FILE        the goal and its criteria, as JSON
    --model-url URL    an OpenAI-compatible server; without it, the builder set in the dashboard
    --model NAME       the model on that server; its key, if any, is read from WHEELHOUSE_API_KEY

wheelhouse doctor [--json]
    Checks that this computer has what Wheelhouse needs.

wheelhouse --help | --version

With --json, standard output is one JSON object and nothing else.
Exit codes: 0 good, 1 not good, 2 bad input, 3 waiting for the owner.
All data lives in WHEELHOUSE_HOME, or else in this computer's usual data folder.`;
