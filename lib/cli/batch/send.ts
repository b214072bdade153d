import { unlessAborted } from "../../io/unless_aborted.ts";
import { Interrupted } from "../interrupt.ts";
import { outputFailure } from "../terminal.ts";

/** Like `output`, but while a slow reader is waited for, Ctrl-C works and the workers are fed. */
export async function send(data: Uint8Array | string, signal?: AbortSignal): Promise<void> {
  const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
  try {
    for (let sent = 0; sent < bytes.length;) {
      sent += await unlessAborted(Deno.stdout.write(bytes.subarray(sent)), signal);
    }
  } catch (error) {
    throw error instanceof Interrupted ? error : outputFailure(error);
  }
}
