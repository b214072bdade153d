import type { Experiment, Table } from "../../batch/experiment.ts";
import { headerOf } from "../../batch/tables.ts";
import { RowLayout } from "../row_layout.ts";
import { send } from "./send.ts";

/** Prints a table as its rows come: as CSV, or as aligned text. */
export class RowPrinter {
  readonly #layout?: RowLayout;
  readonly #signal?: AbortSignal;
  readonly #decoder = new TextDecoder();
  #header: string;

  constructor(
    experiment: Experiment,
    { rows, format, signal }: { rows: Table; format: "text" | "csv"; signal?: AbortSignal },
  ) {
    this.#header = headerOf(experiment, rows);
    this.#layout = format === "text" || Deno.stdout.isTerminal()
      ? new RowLayout(format)
      : undefined;
    this.#signal = signal;
  }

  /** Prints whole rows of CSV. */
  async print(bytes: Uint8Array): Promise<void> {
    const header = this.#header;
    this.#header = "";
    if (this.#layout !== undefined) {
      return await send(this.#layout.add(header + this.#decoder.decode(bytes)), this.#signal);
    }
    await send(header, this.#signal);
    await send(bytes, this.#signal);
  }

  /** Prints whatever is still held back. */
  async finish(): Promise<void> {
    await this.print(new Uint8Array());
    await send(this.#layout?.rest() ?? "", this.#signal);
  }
}
