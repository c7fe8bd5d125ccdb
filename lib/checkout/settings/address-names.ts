/** The prefixes with which bundlers pass a variable on to the page. */
export const publicPrefix = /^(VITE|NEXT_PUBLIC|REACT_APP|NUXT_PUBLIC|VUE_APP|GATSBY|PUBLIC)_/;

const own =
  /^((APP|SITE|WEB|WEBSITE|FRONTEND|FRONT_END|CLIENT|PUBLIC|NEXTAUTH|AUTH|BETTER_AUTH|ROOT)(_BASE)?_(URL|ORIGIN)|BASE_URL|ORIGIN|(\w+_)?(CORS|ALLOWED|TRUSTED)_ORIGINS?)$/;
const server =
  /^(API|BACKEND|BACK_END|SERVER|WS|SOCKET|WEBSOCKET)(_API|_SERVER)?(_BASE)?_(URL|URI|ORIGIN|ENDPOINT|BASE)$/;

/** Whether a variable's name says that it holds the address of the app's own pages. */
export function isOwnAddress(name: string): boolean {
  return own.test(name.replace(publicPrefix, ""));
}

/** Likewise, the address of the app's own server. */
export function isServerAddress(name: string): boolean {
  return server.test(name.replace(publicPrefix, ""));
}
