import type { ReactNode } from "react";
import type { SampleAccount } from "@/lib/domain/projects/app-spec";

/** They are made up, so their passwords are no secret. */
export function SampleAccounts({ accounts }: { accounts: SampleAccount[] }): ReactNode {
  return (
    <ul aria-label="Sample accounts" className="divide-y rounded-lg border text-small">
      {accounts.map(({ name, email, username, password }) => (
        <li key={email} className="px-3 py-2">
          <bdi className="font-medium">{name}</bdi>
          <p className="flex flex-wrap gap-x-5">
            <span>
              <span className="text-soft">{username ? "User name" : "Email"}</span>{" "}
              <bdi className="select-all">{username ?? email}</bdi>
            </span>
            <span>
              <span className="text-soft">Password</span> <bdi className="select-all">{password}</bdi>
            </span>
          </p>
        </li>
      ))}
    </ul>
  );
}
