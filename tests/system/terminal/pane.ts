// Runs the command line on a real pseudo-terminal, whose screen tmux keeps.
import assert from "node:assert/strict";
import { cliArguments, inTempFolder } from "../../support/cli.ts";

const PATIENCE_MS = 30_000;
const POLL_MS = 25;

// The outer shell outlives the command, to record its status and the terminal's settings.
const SCRIPT = `
  stty -g > settings_before
  until [ -e go ]; do sleep 0.02; done
  sh -c 'echo $$ > pid; exec "$@"' sh "$@"
  status=$?
  stty -g > settings_after
  echo "exit status $status"
  exec sleep 60`;

export interface PaneOptions {
  /** Deno's permission flags; `[]` for none. */
  permissions?: string[];
  columns?: number;
  rows?: number;
  /** Variables as `NAME=value`. */
  env?: string[];
  /** Files to put in the working folder first, by name. */
  files?: Record<string, string>;
}

/** Polls until `look` returns something, and fails with `describe()` if it never does. */
export async function eventually<T>(
  look: () => T | false | undefined,
  describe: () => string,
): Promise<T> {
  for (const startMs = Date.now(); Date.now() - startMs < PATIENCE_MS;) {
    const found = look();
    if (found !== false && found !== undefined) return found;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  assert.fail(describe());
}

/** The one pane of a tmux server of its own. */
export class Pane {
  constructor(readonly folder: string) {}

  tmux(...args: string[]): string {
    const { success, stdout, stderr } = new Deno.Command("tmux", {
      args: ["-u", "-f", "/dev/null", "-S", `${this.folder}/socket`, ...args],
    }).outputSync();
    assert(success, new TextDecoder().decode(stderr));
    return new TextDecoder().decode(stdout);
  }

  /** Sends these bytes to the command, in one write. */
  type(text: string): void {
    this.tmux("send-keys", "-H", ...[...new TextEncoder().encode(text)].map((b) => b.toString(16)));
  }

  resize(columns: number, rows: number): void {
    this.tmux("resize-window", "-x", `${columns}`, "-y", `${rows}`);
  }

  signal(name: Deno.Signal): void {
    Deno.kill(Number(this.read("pid")), name);
  }

  /** A file of the working folder. `output` has every byte that the terminal was sent. */
  read(name: string): string {
    return Deno.readTextFileSync(`${this.folder}/${name}`);
  }

  /** What the terminal shows now. */
  get screen(): string {
    return this.tmux("capture-pane", "-p");
  }

  /** Waits for the screen to match, and returns it. */
  shows(pattern: RegExp): Promise<string> {
    let screen = "";
    return eventually(
      () => pattern.test(screen = this.screen) && screen,
      () => `The screen never showed ${pattern}:\n${screen}`,
    );
  }

  /** Waits for the exit, asserts its status and a restored terminal, and returns all its text. */
  async exits(status: number): Promise<string> {
    await this.shows(/exit status \d+/);
    await eventually(() => this.read("output").includes("exit status"), () => "Output was lost.");
    const text = this.tmux("capture-pane", "-p", "-J", "-S", "-");
    assert.match(text, new RegExp(`exit status ${status}\\b`));
    assert.doesNotMatch(text, /^\s+at |Uncaught|Deno requests/m);
    assert.equal(this.read("settings_after"), this.read("settings_before"));
    const modes = this.tmux("display", "-p", "#{alternate_on} #{cursor_flag} #{wrap_flag}");
    assert.equal(modes, "0 1 1\n", "the main screen, with a cursor and line wrap");
    return text;
  }
}

/** Starts lockstep on a terminal, in a folder of its own, for the length of a test. */
export function onTerminal(
  args: string,
  options: PaneOptions,
  test: (pane: Pane) => Promise<void>,
): Promise<void> {
  const { permissions, columns = 80, rows = 24, env = [], files = {} } = options;
  return inTempFolder(async (folder) => {
    const pane = new Pane(folder);
    for (const [name, text] of Object.entries({ ...files, output: "" })) {
      Deno.writeTextFileSync(`${folder}/${name}`, text);
    }
    const command = [Deno.execPath(), ...cliArguments(args, permissions)];
    pane.tmux(
      ...["new-session", "-d", "-c", folder, "sh", "-c", SCRIPT, "sh"],
      ...["env", "-u", "NO_COLOR", "-u", "FORCE_COLOR", "-u", "DENO_NO_PROMPT", ...env, ...command],
    );
    try {
      pane.tmux("set", "status", "off", ";", "set", "exit-empty", "off");
      pane.tmux("pipe-pane", `cat >> '${folder}/output'`);
      pane.resize(columns, rows);
      const size = `${rows} ${columns}\n`;
      const tty = pane.tmux("display", "-p", "#{pane_tty}").trim();
      await eventually(() => sizeOf(tty) === size, () => "The terminal kept its size.");
      Deno.writeTextFileSync(`${folder}/go`, "");
      await test(pane);
    } finally {
      pane.tmux("kill-server");
    }
  });
}

/** The size that programs see: tmux passes a new one on only after a while. */
function sizeOf(tty: string): string {
  const command = new Deno.Command("sh", { args: ["-c", 'stty size < "$0"', tty] });
  return new TextDecoder().decode(command.outputSync().stdout);
}
