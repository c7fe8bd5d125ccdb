import { oneOf } from "../../domain/one-of";
import type { Call } from "./calls";
import type { View } from "./view";

const answersWithError = oneOf(
  /\.from\(\)\.(select|insert|update|upsert|delete|upload|remove|download)$/,
  /\.(rpc|functions\.invoke)$/,
  /\.auth\.(signUp|signInWith(Password|Otp)|updateUser|resetPasswordForEmail)$/,
);

/** Such a call does not throw: it answers with `{ data, error }`. */
export function isSupabaseCall({ file, isPython }: View, { callee }: Call): boolean {
  return (
    !isPython &&
    answersWithError.test(callee) &&
    (/supabase/i.test(callee) || /["'][^"'\n]{0,80}supabase/i.test(file.text))
  );
}
