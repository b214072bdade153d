import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { dialogueOf } from "../../../lib/cli/run/ask.ts";
import { askTeam } from "../../../lib/games/haunt/ask_team.ts";
import { TypedLines } from "../../../lib/cli/run/typed_lines.ts";
import { assertRefused, cli, cliArguments, inTempFolder } from "../../support/cli.ts";
import { logOf, matchOf } from "../../support/games.ts";

async function answering(answers: string[]) {
  const heard: string[] = [];
  const prompt = (question) => (heard.push(question), Promise.resolve(answers.shift()));
  const team = await askTeam(dialogueOf(prompt, (message) => heard.push(message))) ?? [];
  return { team, transcript: heard.join("\n") };
}

async function linesOf(chunks: Uint8Array[]) {
  const lines = new TypedLines({
    read(into) {
      const chunk = chunks.shift()?.subarray(0, into.length);
      if (chunk !== undefined) into.set(chunk);
      return Promise.resolve(chunk?.length ?? null);
    },
  });
  const all: string[] = [];
  for (let line = await lines.next(); line !== undefined; line = await lines.next()) all.push(line);
  return all;
}

Deno.test("Enter takes the usual name, the first free id and a drawn device", async () => {
  const { team } = await answering(["Ann", "2", "EMF", "", "", "", "李", "", "Random", "DONE"]);
  assert.deepEqual(team, [
    { name: "Ann", id: 2, device: "emf" },
    { name: "Hunter 2", id: 3 },
    { name: "李", id: 4 },
  ]);
});

Deno.test("a wrong answer is explained, and only that question is asked again", async () => {
  const { team, transcript } = await answering(
    ["done", "Ann", "x", "-1", "68057", "0", "orb", "orbs", "Bo", "0", "7", "", "done"],
  );
  assert.deepEqual(team, [{ name: "Ann", id: 0, device: "orbs" }, { name: "Bo", id: 7 }]);
  for (
    const problem of [
      /at least one hunter\.\nName of hunter 1/,
      /whole number .* not "x"\.\n {2}id/,
      /whole number .* not -1\.\n {2}id/,
      /68057 is the ghost's\.\n {2}id/,
      /Did you mean orbs\?.*\n {2}device/,
      /id 0 already belongs to "Ann"\.\n {2}id/,
    ]
  ) assert.match(transcript, problem);
});

Deno.test("the input of the C programs builds their team, whatever the names", async () => {
  for (const names of ["Ann", "Ann Bo", "Ann Radio", "Ann Radio Temp Book Cy", "Emf Random Bo"]) {
    const team = names.split(" ").map((name, i) => ({ name, id: 10 + i }));
    const answers = team.flatMap(({ name, id }) => [name, String(id)]);
    assert.deepEqual((await answering([...answers, "done", "unread"])).team, team, names);
  }
  const unended = await answering(["Ann", "5", "Bo", "6", "Cy", "7", ""]);
  assert.deepEqual(unended.team.map(({ name, id }) => name + id), ["Ann5", "Bo6", "Cy7"]);
});

Deno.test("names and ids may follow a hunter with a device", async () => {
  const { team } = await answering(["Ann", "1", "emf", "Bo", "2", "Cy", "3", "done"]);
  assert.deepEqual(team, [
    { name: "Ann", id: 1, device: "emf" },
    { name: "Bo", id: 2 },
    { name: "Cy", id: 3 },
  ]);
});

Deno.test("a hunter who is named by a number keeps the device before it", async () => {
  const { team } = await answering(["Ann", "1", "radio", "47", "2", "", "done"]);
  assert.deepEqual(team, [{ name: "Ann", id: 1, device: "radio" }, { name: "47", id: 2 }]);
});

Deno.test("a wrong id among names and ids is refused, and shifts no answer", async () => {
  const refused = (answers: string, problem: RegExp) =>
    assert.rejects(answering(answers.split(" ")), problem);
  await refused("Ann 1 Bo 1 Cy 3 done", /cannot add "Bo" .* id 1 already belongs to "Ann"/);
  await refused("Ann -1 Bo 2 done", /cannot add "Ann" .* not -1/);
  await refused("Ann 1 Bo 2 Cy Di 4 done", /cannot add "Cy" .* not "Di"/);
});

Deno.test("the end of the input finishes the hunter begun, and the team", async () => {
  assert.deepEqual((await answering(["Ann"])).team, [{ name: "Ann", id: 1 }]);
  assert.deepEqual((await answering(["Ann", "x"])).team, [{ name: "Ann", id: 1 }]);
  assert.match((await answering([])).transcript, /the default team plays/);
});

Deno.test("endless answers end, at a full team or at 20 wrong ones in a row", async () => {
  const { team, transcript } = await answering(Array(1000).fill(""));
  assert.equal(team.length, 256);
  assert.match(transcript, /full at 256 hunters\.$/);
  await assert.rejects(answering(Array(1000).fill("y")), /20 wrong answers in a row/);
});

Deno.test("typed lines are the same however they were saved, and wherever a read ends", async () => {
  const utf16 = Buffer.from("\ufeffZoë\r\n\r\ndone\r\n", "utf16le");
  for (
    const bytes of [
      Buffer.from("Zoë\n\ndone\n"),
      Buffer.from("\ufeffZoë\r\n\r\ndone"),
      Buffer.from("Zoë\r\rdone\r"),
      Buffer.from("Zoë\n\ndone\n", "latin1"),
      utf16,
      Buffer.from(utf16).swap16(),
    ]
  ) {
    assert.deepEqual(await linesOf([bytes]), ["Zoë", "", "done"]);
    const singly = Array.from(bytes, (byte) => Uint8Array.of(byte));
    assert.deepEqual(await linesOf(singly), ["Zoë", "", "done"]);
  }
});

Deno.test("typed lines refuse what is binary or endless", async () => {
  await assert.rejects(linesOf([Uint8Array.of(0x50, 0x4b, 3, 4, 0, 0, 0, 0, 10)]), /not text/);
  await assert.rejects(linesOf([new Uint8Array(2 ** 21).fill(0x61)]), /limit of 1 MiB/);
});

Deno.test("--ask plays the team from a pipe, with no permissions and a clean log", async () => {
  const stdin = ' Doe, "JJ" \n13\nwriting\n=1+1\n\n\ndone\nnever read\n';
  const result = await cli("haunt --ask --seed 4 --fear 3", { stdin, permissions: [] });
  const team = [{ name: 'Doe, "JJ"', id: 13, device: "writing" }, { name: "=1+1" }];
  assert.equal(result.stdout, logOf(matchOf("haunt", { team, fear: 3 }), 4));
  assert.match(result.stderr, /\nName of hunter 2 \[Hunter 2\]: =1\+1\n {2}id \[2\]: \n/);
  assert.equal(result.code, 0);
});

Deno.test("--ask with no input at all plays the default team", async () => {
  const { stdout } = await cli("haunt --ask --seed 4 --threads none");
  assert.equal(stdout, logOf(matchOf("haunt"), 4));
});

Deno.test("--ask refuses to overwrite before its first question", () =>
  inTempFolder(async (cwd) => {
    Deno.writeTextFileSync(`${cwd}/log_77.csv`, "");
    const result = await cli("haunt --ask --classic --out .", { cwd, stdin: "Ann\n" });
    assertRefused(result, /^error: "\.\/log_77\.csv" already exists[^\n]*\n$/);
  }));

Deno.test("Ctrl-C at a question gives 130", async () => {
  const child = new Deno.Command(Deno.execPath(), {
    args: cliArguments("haunt --ask", []),
    stdin: "piped",
    stdout: "null",
    stderr: "piped",
  }).spawn();
  let stderr = "";
  for await (const text of child.stderr.pipeThrough(new TextDecoderStream())) {
    if ((stderr += text).endsWith("[Hunter 1]: ")) child.kill("SIGINT");
  }
  assert.equal((await child.status).code, 130);
  assert.match(stderr, /\[Hunter 1\]: \nInterrupted\.\n$/);
  await child.stdin.close();
});
