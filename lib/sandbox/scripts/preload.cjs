// The one script that we load into an app's Node processes. Next.js hands NODE_OPTIONS on to its own, and joins
// several `--require`s into one name, which nothing can load.
for (const name of process.env.WHEELHOUSE_PRELOADS?.split(",") ?? []) require(`./${name}.cjs`);
