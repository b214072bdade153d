import { output, roomForOutput } from "../terminal.ts";

/** Writes to standard output, and waits if the reader is far behind. */
export async function send(data: Uint8Array | string, signal?: AbortSignal): Promise<void> {
  output(data);
  await roomForOutput(signal);
}
