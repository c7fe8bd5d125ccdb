/** With WHEELHOUSE_OFFLINE set, nothing but packages is fetched for an app: no CDN file, and no tool's own download. */
export function isOffline(): boolean {
  return Boolean(process.env.WHEELHOUSE_OFFLINE);
}
