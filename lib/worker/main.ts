import { work } from "./work";

const shutdown = new AbortController();
// Without its launcher the worker has nobody to work for.
for (const event of ["disconnect", "SIGTERM", "SIGINT"]) process.on(event, () => shutdown.abort());

await work(shutdown.signal, () => process.send?.("ready"));
process.exit(0);
