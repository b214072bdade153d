import assert from "node:assert/strict";
import { Remote } from "../../lib/drivers/remote.ts";

const REMOTE = new URL("../../lib/drivers/remote.ts", import.meta.url);

function remoteOf(code: string) {
  const source =
    `import { serve } from "${REMOTE}"; const run = (f) => serve({ name: "t" }, f); ${code}`;
  const url = `data:text/javascript,${encodeURIComponent(source)}`;
  return new Remote({ url, name: "t" }, "The worker");
}

Deno.test("a worker answers in the order asked, even when an answer is slow", async () => {
  const remote = remoteOf("run((ms) => new Promise((done) => setTimeout(done, ms, ms)))");
  assert.deepEqual(await Promise.all([20, 0, 5].map((ms) => remote.ask(ms))), [20, 0, 5]);
  remote.close();
});

Deno.test("however a worker fails, every request fails and none hangs", async () => {
  const never = "new Promise(() => {})";
  const failures = [
    "run(() => { throw new Error('broken') })",
    `run(() => { setTimeout(() => { throw new Error('broken') }); return ${never} })`,
    `run(() => { Promise.reject(new Error('broken')); return ${never} })`,
    "run(() => close())",
    "run(() => () => 'a function cannot be sent')",
  ];
  for (const code of failures) {
    const remote = remoteOf(code);
    const requests = [remote.ask(1), remote.ask(2)];
    for (const request of requests) await assert.rejects(request, /WorkError: The worker failed: /);
    await assert.rejects(remote.ask(3), /The worker failed: /);
  }
});

// In a process of its own, since Deno prints such a worker's stack whatever the listener does.
Deno.test("a worker whose module cannot load fails its requests", async () => {
  const code = `import { Remote } from "${REMOTE}";
    const remote = new Remote({ url: "data:text/javascript,throw 1", name: "t" }, "The worker");
    await remote.ask(1).catch(({ message }) => console.log(message));`;
  const { stdout } = await new Deno.Command(Deno.execPath(), { args: ["eval", code] }).output();
  assert.match(new TextDecoder().decode(stdout), /^The worker failed: /);
});
