/**
 * The `lockstep` command. Try `deno run cli.ts --seed 42`, or `--help`.
 *
 * @module
 */
import { main } from "./lib/cli/main.ts";

if (import.meta.main) Deno.exit(await main(Deno.args));
