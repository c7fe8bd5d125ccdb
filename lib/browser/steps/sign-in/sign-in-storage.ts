/** The key of a sign-in in a browser's storage. A list of users is data, and so is "user_notes". */
const signInKey =
  /auth(?!or)|token|jwt|session(?!s)|credential|(logged|signed).?in|login(?!s)|(current|active).?(user|account|member)|(^|[^a-z])(user|me|account)([_-]?(id|name|email|info|data|role|storage|store))?$/i;
const camelCaseUser = /[a-z]User(Id|Name)?$/;
const webToken = /\beyJ[\w-]+\.eyJ[\w-]+\./;

export function isSignInEntry({ name, value }: { name: string; value: string }): boolean {
  return webToken.test(value) || ((signInKey.test(name) || camelCaseUser.test(name)) && !value.startsWith("["));
}

/** Of an IndexedDB database. */
export const signInDatabase = /firebaseLocalStorage|auth(?!or)/i;
