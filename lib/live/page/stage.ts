import { grouped } from "../../engine/text.ts";
import { markup } from "../../drawing/markup.ts";
import { prepareGlide } from "../../page/browser/glide.ts";
import { commandLine } from "../../page/words.ts";
import type { Resolved, Scene, Shown } from "../scene.ts";
import type { Screen } from "./dom.ts";

const HELD_BACK = "The seed, the moves and the log would give away what is hidden. They are " +
  "held back until the game is over.";

const SHORTEST_SLIDER_TICKS = 100;

/** Puts what a worker has drawn on the screen. */
export class Stage {
  readonly #screen: Screen;
  #scene?: Scene;
  #hasTold = false;
  /** The key of the button that had the focus when it was drawn anew, or was taken away. */
  #focusKey?: string;

  constructor(screen: Screen) {
    this.#screen = screen;
  }

  /** The time from one tick to the next, at the speed that is chosen. */
  get tickMs(): number {
    return 1_000 / Number(this.#screen.control("speed").value);
  }

  /** Shows an answer. After an error with no scene, the last picture stays, in grey. */
  show({ resolved, scene, error }: Shown): void {
    const screen = this.#screen;
    screen.fill("error", error);
    screen.root.classList.toggle("is-stale", scene === undefined);
    if (scene === undefined) {
      screen.fill("status", "");
      screen.fill("command", "");
      return;
    }
    this.#showMode(resolved!, scene);
    const { document } = screen.window;
    this.#focusKey = document.activeElement === document.body
      ? this.#focusKey
      : document.activeElement?.dataset.focus;
    const glide = Math.abs(scene.tick - (this.#scene?.tick ?? Infinity)) === 1
      ? prepareGlide(screen.root, { page: screen.window, tickMs: this.tickMs })
      : undefined;
    this.#scene = scene;
    screen.fillHtml("style", scene.style);
    for (const [name, html] of Object.entries(scene.parts)) screen.fillHtml(name, html);
    this.#showWords(scene, resolved!);
    this.#restoreFocus();
    glide?.();
  }

  /** Says whether the run is playing. */
  showPlaying(isPlaying: boolean): void {
    this.#screen.control("play").setAttribute("aria-label", isPlaying ? "Pause" : "Play");
    // A screen reader cannot keep up with a running game.
    this.#screen.part("events").setAttribute("aria-live", isPlaying ? "off" : "polite");
  }

  #showMode({ mode, command }: Resolved, { view, ticksPerSecond, isHiding }: Scene): void {
    const { root } = this.#screen;
    this.#screen.fill("command", isHiding ? HELD_BACK : commandLine(command));
    if (root.dataset.mode === mode) return;
    Object.assign(root.dataset, { mode, view });
    this.#screen.control("speed").value = `${ticksPerSecond}`;
    for (const button of root.querySelectorAll("nav [data-mode]")) {
      button.setAttribute("aria-pressed", `${button.dataset.mode === mode}`);
    }
  }

  #showWords(scene: Scene, { mode }: Resolved): void {
    const { tick, unit, status, sentences } = scene;
    const screen = this.#screen;
    const slider = screen.control("slider");
    slider.max = `${sliderEnd(scene)}`;
    slider.value = `${tick}`;
    screen.fill("clock", markup`${unit} <b>${grouped(tick)}</b>`);
    screen.fill("status", status);
    screen.fill("told", mode === "turns" ? "So far, the latest first" : `In this ${unit}`);
    const lines = sentences.map(([tone, text]) => markup`<li class="${tone}">${text}</li>`);
    screen.fill(
      "events",
      lines.length > 0 ? lines : markup`<li class="plain">Nothing happens.</li>`,
    );
    this.#hasTold ||= lines.length > 0;
    screen.root.querySelector(".told").hidden = !this.#hasTold;
  }

  // Somebody at the keyboard stays on the same move or thread, or else gets the first that there is.
  #restoreFocus(): void {
    const { root, window: { document } } = this.#screen;
    if (this.#focusKey === undefined || document.activeElement !== document.body) return;
    const buttons = [...root.querySelectorAll(".middle [data-focus]:not([tabindex])")];
    const button = buttons.find(({ dataset }) => dataset.focus === this.#focusKey) ??
      buttons.find(({ dataset }) => dataset.focus !== "undo");
    button?.focus({ preventScroll: true });
  }
}

/** A slider that ended at the last tick played would make every run look finished. */
function sliderEnd({ lastTick, hasMore }: Scene): number {
  if (!hasMore) return lastTick;
  let end = SHORTEST_SLIDER_TICKS;
  while (end <= lastTick) end *= 2;
  return end;
}
