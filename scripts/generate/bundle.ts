/** A module and its imports as one script. `flags` are those of `deno bundle`. */
export async function bundle(entry: string, flags: readonly string[]): Promise<string> {
  const args = ["bundle", "--quiet", "--config=deno.json", ...flags, entry];
  const command = new Deno.Command(Deno.execPath(), { args, stderr: "inherit" });
  const { success, stdout } = await command.output();
  if (!success) throw new Error(`deno bundle failed on ${entry}.`);
  return new TextDecoder().decode(stdout);
}
