import { AsyncLocalStorage } from "node:async_hooks";
import { setFlagsFromString } from "node:v8";
import { type Prisma, PrismaClient } from "../generated/client";
import { connectionSettings, databaseFile, ImmediateAdapter } from "./connection";

// Prisma's query compiler is WebAssembly. Optimising it takes 80 MB and a second of work in each process.
setFlagsFromString("--no-wasm-dynamic-tiering --no-wasm-tier-up");

type Scope = { transaction: Prisma.TransactionClient | null };
type Shared = { clients: Map<string, PrismaClient>; scopes: AsyncLocalStorage<Scope> };

// Next.js loads a module once for each bundle, and a process must have one connection.
const holder = globalThis as { wheelhouseDatabase?: Shared };
holder.wheelhouseDatabase ??= { clients: new Map(), scopes: new AsyncLocalStorage() };
const { clients, scopes } = holder.wheelhouseDatabase;

// Prisma's own limits (2 s and 5 s) trip on a busy computer. Waiting for the lock has a limit of ours, so this is the most
// that a timer takes; the other only ends a transaction that hangs.
const patience = { maxWait: 2 ** 31 - 1, timeout: 600_000 };
const lockTurnMs = 500;

/** The database of the current home. Inside `transact`, that transaction. */
export function db(): Prisma.TransactionClient {
  return scopes.getStore()?.transaction ?? client();
}

/**
 * All or nothing, and alone: other writers wait, so keep `work` to database calls. A nested call joins the outer. Every write
 * goes through here. Open pages are told of it, unless it is `quiet`.
 */
export async function transact<T>(work: () => Promise<T>, { quiet = false } = {}): Promise<T> {
  if (scopes.getStore()?.transaction) return work();
  return client().$transaction(async (transaction) => {
    const scope: Scope = { transaction };
    try {
      const value = await scopes.run(scope, work);
      if (!quiet)
        await transaction.$executeRaw`INSERT INTO Pulse (id, beat) VALUES (1, 1) ON CONFLICT DO UPDATE SET beat = beat + 1`;
      return value;
    } finally {
      // A timer that was set inside the transaction inherits the scope, and outlives it.
      scope.transaction = null;
    }
  }, patience);
}

/** A number that rises with every transaction of any process. */
export async function readPulse(): Promise<number> {
  const pulse = await db().pulse.findUnique({ where: { id: 1 } });
  return pulse?.beat ?? 0;
}

/** Closes the connection to every home. The next call opens a new one. */
export async function closeDatabase(): Promise<void> {
  const open = [...clients.values()];
  clients.clear();
  await Promise.all(open.map((each) => each.$disconnect()));
}

function client(): PrismaClient {
  const file = databaseFile();
  const found =
    clients.get(file) ?? new PrismaClient({ adapter: new ImmediateAdapter(connectionSettings(file, lockTurnMs)) });
  clients.set(file, found);
  return found;
}
