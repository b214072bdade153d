// Reads a page's settings as the command line reads its flags, with the same checks and messages.
import { InputError } from "../../engine/errors.ts";
import type { Game } from "../../engine/game.ts";
import { placeEntry, type ReadFile } from "../../engine/input_file.ts";
import { Match } from "../../engine/match.ts";
import { flagOf, formatRule } from "../../engine/names.ts";
import { parseWhole } from "../../engine/numbers.ts";
import { entriesIn } from "../../engine/players.ts";
import type { GivenRules, Rules } from "../../engine/rule_spec.ts";
import { checkChoice, isDefault, parseRule, resolveRules, takesFile } from "../../engine/rules.ts";
import { quote, suggestion } from "../../engine/text.ts";
import { matchWithPeople, namesOfSeats, withPeople } from "../../engine/turns/people.ts";
import { HUMAN } from "../../engine/turns/with_turns.ts";
import { readRuleTable } from "../../input/rule_table.ts";
import { TextFile } from "../../input/text_file.ts";
import { SEED_RANGE } from "../../options/shared.ts";
import { BOT_PACE, HUMANS, matchAtKeyboard } from "../../play/seats.ts";
import { matchOnThreads } from "../../requests/run/threads.ts";
import type { HeldFiles } from "../data.ts";
import type { Filled, Mode } from "../scene.ts";
import { MADE_WITH, OWN_SETTINGS, settingOf, type Settings, UNKEPT } from "../settings.ts";

/** A run that has been checked. */
export interface Setup {
  readonly mode: Mode;
  readonly match: Match;
  readonly seed: number;
  /** The rules that are not at their defaults. */
  readonly given: GivenRules;
  /** For those that have the content which the page was made with, the name of its file. */
  readonly fileNames: Readonly<Record<string, string>>;
}

/** A page's game, and the file rules that it was made with. */
export interface Subject {
  readonly game: Game;
  readonly files: HeldFiles;
}

/** Refuses all that is wrong with some settings, but for how far the run has got. */
export async function readSetup(settings: Settings, { game, files }: Subject): Promise<Setup> {
  const seated = game.turns === undefined ? game : withPeople(game);
  refuseStrangers(settings, seated);
  const { given, fileNames, rules } = readRules(settings, { game: seated, files });
  const seed = parseWhole(settings.seed ?? "0", { name: "--seed", ...SEED_RANGE });
  const base = { seed, given, fileNames };
  const humans = readWhole(settings, { name: "humans", ...HUMANS });
  const botPace = readWhole(settings, { name: "bot-pace", ...BOT_PACE });
  const threads = settings.threads &&
    checkChoice(settings.threads.toLowerCase(), { name: "--threads", values: ["seeded"] });
  const locks = settings.locks?.toLowerCase() || undefined;
  const schedule = settings.schedule || undefined;
  const isThreaded = threads || game.program !== undefined;
  const idle = isThreaded ? ["humans", "bot-pace"] : ["locks", "schedule"];
  if (game.loadKeyboard === undefined) idle.push("humans");
  if (humans === undefined) idle.push("bot-pace");
  const stray = idle.find((name) => settings[name]);
  if (stray !== undefined) throw new InputError(`--${stray} does not apply here.`);

  if (isThreaded) {
    const match = await matchOnThreads(game, { rules, threads: "seeded", locks, schedule, seed });
    return { ...base, mode: "threads", match };
  }
  if (humans !== undefined) {
    return { ...base, mode: "keys", match: matchAtKeyboard(game, { rules, humans, botPace }) };
  }
  return game.turns !== undefined && entriesIn(rules, game).includes(HUMAN)
    ? { ...base, mode: "turns", match: matchWithPeople(seated, rules) }
    : { ...base, mode: "watch", match: new Match(game, rules) };
}

/** What the controls show for a run. */
export function filledFor({ match, mode }: Setup): Filled {
  const { game, rules, conditions } = match;
  const typed = Object.entries(rules).map(([key, value]) => [settingOf(key), formatRule(value)]);
  const { locks, humans, botPace } = conditions;
  const values = {
    ...Object.fromEntries(typed),
    locks,
    ...mode === "keys" && {
      humans: String((humans as number[]).length),
      "bot-pace": String(botPace),
    },
  };
  return { values, seats: game.playerKind === undefined ? [] : namesOfSeats(match) };
}

function readWhole(
  settings: Settings,
  { name, min, max }: { name: string; min: number; max: number },
): number | undefined {
  const text = settings[name];
  return text ? parseWhole(text, { name: `--${name}`, min, max }) : undefined;
}

function refuseStrangers(settings: Settings, game: Game): void {
  const known = [...Object.keys(game.rules).map(settingOf), ...OWN_SETTINGS];
  const stranger = Object.keys(settings).find((name) => !known.includes(name));
  if (stranger === undefined) return;
  const hint = suggestion(stranger, known.filter((name) => !UNKEPT.includes(name)));
  throw new InputError(`The address has the unknown setting ${quote(stranger)}. ${hint}`);
}

function readRules(
  settings: Settings,
  { game, files }: Subject,
): Pick<Setup, "given" | "fileNames"> & { rules: Rules } {
  const typed: Record<string, unknown> = {};
  const fileNames: Record<string, string> = {};
  const pasted = new Map<string, ReadFile>();
  for (const [key, spec] of Object.entries(game.rules)) {
    const text = Object.hasOwn(settings, settingOf(key)) ? settings[settingOf(key)] : undefined;
    if (text === undefined || text.trim() === "" && spec.kind !== "text") continue;
    if (!takesFile(spec)) typed[key] = parseRule(text, { key, spec });
    else if (text === MADE_WITH && Object.hasOwn(files, key)) {
      typed[key] = files[key].content;
      fileNames[key] = files[key].name ?? MADE_WITH;
    } else {
      const input = new TextFile(text, `--${flagOf(key)}`);
      const { value, lines } = spec.kind === "file" ? spec.read(input) : readRuleTable(input, spec);
      typed[key] = value;
      pasted.set(key, { input, lines });
    }
  }
  let rules: Rules;
  try {
    rules = resolveRules(game, typed);
  } catch (error) {
    throw placeEntry(error, pasted);
  }
  const given = Object.keys(typed).map((key) => [key, rules[key]] as const)
    .filter(([key, value]) => !isDefault(value, { key, spec: game.rules[key] }));
  return { given: Object.fromEntries(given), fileNames, rules };
}
