import { isSameName } from "../../domain/goals/check-set-up";
import type { SampleAccount } from "../../domain/projects/app-spec";
import { sampleSignIns } from "../../domain/projects/set-up";
import type { NamedAccount } from "../visit";

export function namedAccounts(accounts: SampleAccount[], signInSteps?: string[]): NamedAccount[] {
  const signIns = sampleSignIns({ accounts, signInSteps, sql: "" });
  return signIns.map((signIn, at) => ({ ...signIn, name: accounts[at]?.name ?? "" }));
}

/** Those with that whole name or, failing that, with that first name. More than one is not clear. */
export function accountsCalled<Account extends { name: string }>(name: string, accounts: Account[]): Account[] {
  const whole = accounts.filter((account) => isSameName(account.name, name));
  return whole.length > 0 ? whole : accounts.filter((each) => isSameName(each.name.trim().split(/\s/)[0] ?? "", name));
}
