/** Waits for work that cannot be cancelled, or throws the signal's reason once there is one. */
export async function unlessAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  const aborted = Promise.withResolvers<never>();
  const stop = (): void => aborted.reject(signal?.reason);
  if (signal?.aborted) stop();
  signal?.addEventListener("abort", stop);
  try {
    return await Promise.race([aborted.promise, work]);
  } finally {
    signal?.removeEventListener("abort", stop);
  }
}
