import type { Simulation } from "../../engine/simulation.ts";
import type { EventData } from "../../engine/game.ts";
import { quote } from "../../engine/text.ts";
import { GHOST } from "../../games/haunt/world.ts";
import type { HauntRules } from "../../games/haunt/rules.ts";
import { defaultTeam, GHOST_ID } from "../../games/haunt/team.ts";
import { EVENT_COLUMNS } from "../../log/columns.ts";
import type { EventReader, LogRow } from "../../log/read/event_reader.ts";

const MAX_ROWS_A_TICK = 1_000;

/** The next tick's choices, or else why the log's next row cannot begin a tick. */
export type Chooser = () => readonly unknown[] | string;

/** Makes each tick's choices again. The log gives what the seed cannot: people, and free order. */
export function chooserFor(simulation: Simulation, log: EventReader): Chooser {
  const { game, conditions } = simulation.match;
  if (conditions.threads === "free") return freeChooser(simulation, log);
  return game.conditionKeys?.some((key) => key in conditions)
    ? () => withHumans(simulation, log)
    : () => simulation.choose();
}

function withHumans(simulation: Simulation, log: EventReader): unknown[] {
  const { game, prepared } = simulation.match;
  const choices = [...simulation.choose()], recalled = new Set<number>();
  for (let ahead = 0; ahead < MAX_ROWS_A_TICK; ahead++) {
    const row = log.peek(ahead);
    if (row === undefined || Number(log.cell(row, "tick")) !== simulation.state.tick + 1) break;
    const human = game.recallChoice?.(eventOf(row, log), prepared);
    if (human === undefined || recalled.has(human.actor)) continue;
    choices[human.actor] = human.choice;
    recalled.add(human.actor);
  }
  return choices;
}

function eventOf(row: LogRow, log: EventReader): EventData {
  const [role, id, action, detail] = EVENT_COLUMNS.map((column) => log.cell(row, column));
  return { role, id: id === "" ? undefined : Number(id), action, detail };
}

// Only the haunt has free threads.
function freeChooser(simulation: Simulation, log: EventReader): Chooser {
  const { match } = simulation, rules = simulation.match.rules as HauntRules;
  const team = rules.team ?? defaultTeam(rules.hunters);
  const actors = new Map(team.map(({ id }, index) => [`hunter ${id}`, index + 1]));
  actors.set(`ghost ${GHOST_ID}`, GHOST);
  const choices = new Array<unknown>(match.actors);
  return () => {
    const row = log.peek()!, { role, id, action } = eventOf(row, log);
    const name = `${role} ${log.cell(row, "id")}`.trim(), actor = actors.get(`${role} ${id}`);
    if (role === "game") return `the row is the game's ${quote(action)}, but not everyone has left`;
    if (actor === undefined) return `${quote(name)} is not in this game`;
    if (!match.isInPlay(simulation.state, actor)) return `${name} has already left`;
    choices.fill(null)[actor] = match.choose(
      simulation.state,
      actor,
      simulation.streams[actor],
    );
    return choices;
  };
}
