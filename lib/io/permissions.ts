import { InputError } from "../engine/errors.ts";
import { spell, type Words } from "../engine/names.ts";
import { quote } from "../engine/text.ts";

// Permissions are only ever queried, never requested, so Deno never prompts.

/** Whether workers can be started: Deno reads their modules from this package's folder. */
export function canStartWorkers(): boolean {
  const root = new URL("../../", import.meta.url);
  return root.protocol !== "file:" || isGranted("read", root);
}

/** Refuses a request for workers that Deno would not let start. `request` is what asked. */
export function requireWorkers(request: Words): void {
  if (canStartWorkers()) return;
  throw new InputError((names) =>
    `${spell(request, names)} needs workers, and they need read permission: add -R to deno.`
  );
}

/** Whether a path may be read, without asking. */
export function mayRead(path: string | URL): boolean {
  return isGranted("read", path);
}

/** Refuses a path that may not be read. */
export function requireRead(path: string | URL): void {
  if (mayRead(path)) return;
  throw new InputError(`Reading ${quote(String(path))} needs read permission: add -R to deno.`);
}

/** Refuses a path that may not be written. Writing safely takes reading too. */
export function requireWrite(path: string): void {
  if (isGranted("read", path) && isGranted("write", path)) return;
  throw new InputError(`Writing ${quote(path)} needs read and write permission: add -RW to deno.`);
}

function isGranted(name: "read" | "write", path: string | URL): boolean {
  return Deno.permissions.querySync({ name, path }).state === "granted";
}
