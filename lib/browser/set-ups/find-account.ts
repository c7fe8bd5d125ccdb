import { isSameName } from "../../domain/goals/check-set-up";

/** Those with that whole name or, failing that, with that first name. More than one is not clear. */
export function accountsCalled<Account extends { name: string }>(name: string, accounts: Account[]): Account[] {
  const whole = accounts.filter((account) => isSameName(account.name, name));
  return whole.length > 0 ? whole : accounts.filter((each) => isSameName(each.name.trim().split(/\s/)[0] ?? "", name));
}
