// Measures the time from writing a key to a pseudo-terminal until its move comes back as output.
// Needs `script` from util-linux: deno run -A tests/system/terminal/latency.ts
import { cliArguments } from "../../support/cli.ts";

const KEYS = 200;
const PATIENCE_MS = 10_000;
// Player 1 goes to and fro between the first two squares.
const STEPS = [{ key: "\x1b[C", shown: "│ .[1]" }, { key: "\x1b[D", shown: "│[1]" }];

async function measure(players: number): Promise<number[]> {
  const args = cliArguments(`play --seed 1 --size 24 --players ${players}`, []);
  const words = [Deno.execPath(), ...args, "--bot-pace", "40"];
  const line = words.map((word) => `'${word.replaceAll("'", `'\\''`)}'`).join(" ");
  const child = new Deno.Command("script", {
    args: ["-qec", `stty cols 80 rows 24; exec ${line}`, "/dev/null"],
    env: { NO_COLOR: "1" },
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  const keyboard = child.stdin.getWriter();
  const type = (text: string) => keyboard.write(new TextEncoder().encode(text));
  let output = "";
  let onOutput = () => {};
  const reading = child.stdout.pipeThrough(new TextDecoderStream()).pipeTo(
    new WritableStream({ write: (text) => (output += text, onOutput()) }),
  );
  const shows = (text: string) =>
    new Promise<void>((resolve, reject) => {
      output = "";
      onOutput = () => output.includes(text) ? resolve() : undefined;
      Deno.unrefTimer(setTimeout(() => reject(new Error(`Never saw ${text}`)), PATIENCE_MS));
    });

  await shows("Go!");
  // The bots leave player 1's corner first.
  await new Promise((resolve) => setTimeout(resolve, 5_000));
  const timesMs: number[] = [];
  for (let i = 0; i < KEYS; i++) {
    // Pauses of many lengths, so that keys fall at every point between two ticks.
    await new Promise((resolve) => setTimeout(resolve, 60 + i * 7 % 50));
    const { key, shown } = STEPS[i % 2];
    const startMs = performance.now();
    await Promise.all([shows(shown), type(key)]);
    timesMs.push(performance.now() - startMs);
  }
  await type("q");
  await reading;
  await keyboard.close();
  return timesMs.sort((a, b) => a - b);
}

for (const players of [2, 8]) {
  const timesMs = await measure(players);
  const at = (share: number) => `${timesMs[Math.ceil(share * KEYS) - 1].toFixed(0)} ms`;
  console.log(`${players} players: median ${at(0.5)}, 99% ${at(0.99)}, worst ${at(1)}`);
}
