import { abandonQueue } from "../io/standard_streams.ts";
import { confinePlugins } from "../plugins/confine.ts";
import { honourNohup } from "./interrupt.ts";
import { main } from "./main.ts";

/** Runs this process's command line, and exits with its status. */
export async function runProcess(): Promise<never> {
  const { exit } = Deno;
  confinePlugins();
  honourNohup();
  const status = await main(Deno.args);
  await abandonQueue();
  return exit(status);
}
