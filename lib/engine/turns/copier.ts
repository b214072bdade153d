import { isContainer, isTypedArray } from "../plain_data.ts";

/**
 * Gives a function that copies some plain data, in which no object stands in two places. It looks
 * at the data's shape only once. A new typed array costs as much as several moves of a game, so each
 * copy has the same ones, filled again: making a copy spoils the one before.
 */
export function copierOf<T>(data: T): () => T {
  if (isTypedArray(data)) {
    const spare = data.slice();
    return () => {
      spare.set(data);
      return spare as T;
    };
  }
  if (!isContainer(data)) return () => data;
  const keys = Object.keys(data).filter((key) => Object(data[key]) === data[key]);
  const copiers = keys.map((key) => copierOf(data[key]));
  const places = Array.isArray(data) ? keys.map(Number) : keys;
  return () => {
    const copy = (Array.isArray(data) ? data.slice() : { ...data }) as Record<string, unknown>;
    for (let i = 0; i < places.length; i++) copy[places[i]] = copiers[i]();
    return copy as T;
  };
}
