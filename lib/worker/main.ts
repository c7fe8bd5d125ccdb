import { outwaitLocks } from "../store/database/connection";
import { work } from "./work";

// It belongs to whichever address `wheelhouse run` is given, and must not be sent to that of some other goal.
delete process.env.WHEELHOUSE_API_KEY;

const shutdown = new AbortController();
// Without its launcher the worker has nobody to work for.
for (const event of ["disconnect", "SIGTERM", "SIGINT"]) process.on(event, () => shutdown.abort());

outwaitLocks();
// Waiting for a locked database must not keep us here.
shutdown.signal.addEventListener("abort", () => setTimeout(() => process.exit(0), 5000));

await work(shutdown.signal, () => process.send?.("ready"));
process.exit(0);
