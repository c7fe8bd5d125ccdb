/** Runs in the page. Those of these files of the app's that are not there. */
export async function findMissingFiles(_: unknown, paths: string[]): Promise<string[]> {
  const isMissing = async (path: string): Promise<boolean> => {
    const answer = await fetch(path, { signal: AbortSignal.timeout(5000) }).catch(() => null);
    await answer?.body?.cancel();
    // A single-page app answers any address with its page.
    if (answer?.redirected) return false;
    return answer?.status === 404 || (answer?.status === 200 && /html/.test(answer.headers.get("content-type") ?? ""));
  };
  const missing = await Promise.all(paths.map(isMissing));
  return paths.filter((_path, index) => missing[index]);
}
