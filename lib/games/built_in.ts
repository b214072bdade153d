// The built-in games, a line for each. An export is named as its game is.
export { collect } from "./collect/game.ts";
export { continents } from "./continents/game.ts";
export { haunt } from "./haunt/game.ts";
