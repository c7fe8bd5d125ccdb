/** Settles when the launcher is told to stop. */
export function whenAskedToStop(): Promise<void> {
  return new Promise((resolve) => {
    // Not `once`: npm passes Ctrl+C on, so it arrives twice.
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => resolve());

    // npm's signals reach only the shell that it put between us, which dies without passing them on.
    if (process.env.npm_lifecycle_event) {
      const parent = process.ppid;
      setInterval(() => process.ppid !== parent && resolve(), 250).unref();
    }
  });
}
