import { dropLease, type Leased, renewLease, takeLease } from "./leases";

const renewEveryMs = 5000;

/**
 * Does `work` under the lease, and then gives the lease up. The signal that `work` gets fires with `shutdown`, or once the
 * lease has passed to someone else. False, with nothing done, while another process holds it.
 */
export async function whileLeased(
  leased: Leased,
  shutdown: AbortSignal,
  work: (signal: AbortSignal) => Promise<void>,
): Promise<boolean> {
  if (!(await takeLease(leased))) return false;
  const lost = new AbortController();
  let isRenewing = false;
  const timer = setInterval(async () => {
    // Renewals must not pile up behind a locked database, and a fault says nothing either way.
    if (isRenewing) return;
    isRenewing = true;
    if (!(await renewLease(leased).catch(() => true))) lost.abort();
    isRenewing = false;
  }, renewEveryMs);
  try {
    await work(AbortSignal.any([shutdown, lost.signal]));
    return true;
  } finally {
    clearInterval(timer);
    await dropLease(leased);
  }
}
