import assert from "node:assert/strict";
import { onTerminal } from "./pane.ts";

const ASK = "haunt --ask --seed 1";
const NO_PERMISSIONS = { permissions: [], columns: 100 };

Deno.test("--ask on a terminal asks again, takes Enter, and plays at Ctrl-D", () =>
  onTerminal(ASK, NO_PERMISSIONS, async (pane) => {
    for (
      const [question, answer] of [
        [/hunter 1 \[Hunter 1\]:\s*$/, "Zoë\r"],
        [/Zoë\n {2}id \[1\]:\s*$/, "68057\r"],
        [/is the ghost's\.\n {2}id \[1\]:\s*$/, "\r"],
        [/device \[random\]:\s*$/, "Orbs\r"],
        [/hunter 2 \[Hunter 2\]:\s*$/, "\x04"],
      ] as const
    ) {
      await pane.shows(question);
      pane.type(answer);
    }
    const text = await pane.exits(0);
    assert.match(text, /Zoë arrives, carrying orbs\./);
    assert.doesNotMatch(text, /Hunter 2 arrives/);
  }));

Deno.test("an interrupt at a question leaves the terminal as it was, with 130", () =>
  onTerminal(ASK, NO_PERMISSIONS, async (pane) => {
    await pane.shows(/\[Hunter 1\]:/);
    pane.signal("SIGINT");
    assert.match(await pane.exits(130), /\nInterrupted\.\n/);
  }));
