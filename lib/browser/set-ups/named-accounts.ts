import type { SampleAccount } from "../../domain/projects/app-spec";
import { sampleSignIns } from "../../domain/projects/set-up";
import type { NamedAccount } from "../visit";

export function namedAccounts(accounts: SampleAccount[], signInSteps?: string[]): NamedAccount[] {
  const signIns = sampleSignIns({ accounts, signInSteps, sql: "" });
  return signIns.map((signIn, at) => ({ ...signIn, name: accounts[at]?.name ?? "" }));
}
