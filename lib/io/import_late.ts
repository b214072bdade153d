import { messageOf, WorkError } from "../engine/errors.ts";
import { printable } from "../engine/text.ts";

/** A package could not be loaded, which is no fault of the file that needed it. */
export class PackageError extends WorkError {}

/**
 * Imports a package that most commands never need, and that Deno then downloads only on first use.
 *
 * Before a program starts, Deno downloads every package that it names in an `import`, even in an
 * `import()` that is never reached. It cannot see a name that is an argument, and it skips types:
 * `await importLate<typeof import("linkedom")>("linkedom")`. This needs no permission.
 */
export async function importLate<Module>(specifier: string): Promise<Module> {
  try {
    return await import(specifier);
  } catch (error) {
    const [cause] = messageOf(error).split("\n");
    throw new PackageError(
      `Cannot load the package ${specifier}: ${printable(cause)}\n` +
        "A clone downloads it on first use. To work with no network, first run this in the " +
        "clone: deno install --entrypoint cli.ts",
      { cause: error },
    );
  }
}
