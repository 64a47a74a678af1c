const PATIENCE_MS = 15_000;

/** A login page in its place means that the session has ended. */
async function answers(): Promise<boolean> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(location.href, { method: 'HEAD', cache: 'no-store', signal }).catch(
    () => undefined,
  );
  return response !== undefined && !response.redirected && response.status < 500;
}

/**
 * Gives a test of whether the platform can be reached. Moodle answers "true" to a commit that has
 * gone nowhere, so we ask its server for this page.
 */
export function watchConnection(): () => Promise<boolean> {
  // The page has only just arrived, so a failure now means that the platform forbids such a request.
  const mayAsk = answers();
  return async () => navigator.onLine && (!(await mayAsk) || answers());
}
