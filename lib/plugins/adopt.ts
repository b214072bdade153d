import type { State } from "../engine/data.ts";
import { isGamesOwn } from "../engine/event_measures.ts";
import { nearest, quote } from "../engine/text.ts";
import type { Guard } from "./guard.ts";

/** Makes the state the object that a plug-in's `apply` returned, if that was meant as a new one. */
export function adopt(
  state: State,
  { result, guard }: { result: object | null; guard: Guard },
): void {
  if (result === null || result === state) return;
  const { tick } = state;
  let kept = 0;
  let missing: string | undefined;
  for (const key in state) {
    // An arrow function returns whatever it last worked out, so not every object is a new state.
    if (Reflect.get(state, key) === result) return;
    if (!isGamesOwn(key)) continue;
    if (key in result) kept++;
    else missing ??= key;
  }
  if (missing === undefined) {
    if (kept > 0) Object.assign(state, result).tick = tick;
    return;
  }
  const fields = Object.keys(state).filter(isGamesOwn);
  const isMeantAsState = kept > 0 ||
    Object.keys(result).some((key) => key.length > 3 && nearest(key, fields) !== undefined);
  if (!isMeantAsState) return;
  throw guard.fault(
    `returned a state without ${quote(missing)} from apply(). ` +
      "Change the state, or return the whole of a new one",
  );
}
