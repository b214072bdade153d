import type { LiveData } from "../data.ts";
import { loadCatalog } from "./load.ts";
import { explain, Service } from "./service.ts";

/** A call of one of the service's methods. The page sends the next only once it has the answer. */
export interface Call {
  readonly method: keyof Service;
  readonly argument: unknown;
}

/** What a worker sends: any number of reports of progress, and then a result or an error. */
export type Reply = { progress: number } | { result: unknown } | { error: string };

const PROGRESS_MS = 100;

let service: Service | undefined;

/** Answers a call, in a worker of the page that has this data. */
export async function serve(
  { method, argument }: Call,
  { data, send }: { data: LiveData; send(reply: Reply): void },
): Promise<void> {
  let dueMs = 0;
  const onProgress = (progress: number): void => {
    if (performance.now() < dueMs) return;
    dueMs = performance.now() + PROGRESS_MS;
    send({ progress });
  };
  try {
    service ??= new Service(data, await loadCatalog(data.plugins));
    send({ result: await service[method](argument as never, onProgress) });
  } catch (error) {
    send({ error: explain(error) });
  }
}
