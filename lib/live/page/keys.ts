import type { Direction } from "../../engine/keyboard.ts";
import { Controls } from "../../play/controls.ts";
import type { KeyMove } from "../../play/keys.ts";
import { END } from "../settings.ts";
import type { Wanted } from "../worker/run.ts";
import type { LiveEvent, Screen } from "./dom.ts";
import type { Player } from "./player.ts";

/** The keys that steer, by their place on the keyboard, so that any layout has them together. */
const MOVES: Readonly<Record<string, KeyMove>> = {
  ArrowUp: { seat: 0, move: "up" },
  ArrowLeft: { seat: 0, move: "left" },
  ArrowDown: { seat: 0, move: "down" },
  ArrowRight: { seat: 0, move: "right" },
  KeyW: { seat: 1, move: "up" },
  KeyA: { seat: 1, move: "left" },
  KeyS: { seat: 1, move: "down" },
  KeyD: { seat: 1, move: "right" },
};

/** The keys that steer people's players, and those that move through a run. */
export class Keys {
  readonly #player: Player;
  readonly #screen: Screen;
  #humans = 0;
  #controls = new Controls(0);

  constructor(screen: Screen, player: Player) {
    this.#screen = screen;
    this.#player = player;
    screen.window.addEventListener("keydown", (press) => this.#obey(press));
    for (const button of screen.root.querySelectorAll("[data-move]")) {
      const step = { seat: 0, move: button.dataset.move as Direction };
      button.addEventListener("pointerdown", ({ timeStamp }) => this.#steer(step, timeStamp));
      // A key makes a click without a pointer.
      button.addEventListener("click", ({ detail, timeStamp }) => {
        if (detail === 0) this.#steer(step, timeStamp);
      });
    }
  }

  /** How many people steer. */
  set humans(humans: number) {
    if (humans !== this.#humans) this.#controls = new Controls(humans);
    this.#humans = humans;
  }

  /** Each person's step for the next tick, if people steer. */
  takeSteps(): Wanted["steps"] {
    return this.#humans === 0 ? undefined : this.#controls.take();
  }

  // A step also starts the clock. A lone player has every key.
  #steer({ seat, move }: KeyMove, nowMs: number): void {
    if (this.#humans === 0 || this.#player.scene?.isOver) return;
    this.#controls.press({ seat: seat % this.#humans, move }, nowMs);
    this.#player.play();
  }

  #obey(press: LiveEvent): void {
    const { key, code, target, shiftKey, altKey, ctrlKey, metaKey } = press;
    const player = this.#player;
    if (altKey || ctrlKey || metaKey || target.closest("input, select, textarea")) return;
    const stride = shiftKey ? 10 : 1;
    const isScroller = target.closest("[tabindex='0']") !== null;
    const actions: Record<string, false | (() => void)> = {
      " ": !target.closest("button, summary") && (() => this.#screen.control("play").click()),
      ArrowLeft: !isScroller && (() => player.step(-stride)),
      ArrowRight: !isScroller && (() => player.step(stride)),
      Home: !isScroller && (() => player.seek(0)),
      End: !isScroller && (() => player.seek(END)),
    };
    const steers = this.#humans > 0 && code in MOVES;
    const action = steers ? () => this.#steer(MOVES[code], press.timeStamp) : actions[key];
    if (!action) return;
    press.preventDefault();
    action();
  }
}
