/** Closes workers as soon as the signal is aborted, with its reason, or else when disposed of. */
export function closing(
  workers: { close(reason?: unknown): void } | undefined,
  signal?: AbortSignal,
): Disposable {
  const close = (): void => workers?.close(signal?.reason);
  signal?.addEventListener("abort", close);
  return {
    [Symbol.dispose]() {
      signal?.removeEventListener("abort", close);
      close();
    },
  };
}
