import { counted, grouped } from "../../engine/text.ts";
import { type Markup, markup } from "../../drawing/markup.ts";
import type { Drawing } from "../../drawing/view.ts";
import type { Moment } from "./moments.ts";
import type { PageElement, PageEvent, PageWindow } from "./dom.ts";
import { prepareGlide } from "./glide.ts";
import { showCurrentItems, showPicture } from "./in_view.ts";
import { drawMarks, drawRow, isFinding, type Mark, marksOf } from "./marks.ts";

/** What a playback shows, and where. */
interface PlaybackOptions {
  readonly page: PageWindow;
  readonly moments: readonly Moment[];
  readonly drawing: Drawing;
  /** Hears of each tick that playing reaches, and whether it is the last. */
  onPlay(isOver: boolean): void;
}

/** One replay and its controls. */
export class Playback {
  readonly #section: PageElement;
  readonly #page: PageWindow;
  readonly #moments: readonly Moment[];
  readonly #marks: readonly Mark[];
  readonly #drawing: Drawing;
  readonly #onPlay: (isOver: boolean) => void;
  /** The number of the first moment. The lanes of a long run start after step 0. */
  readonly #firstTick: number;
  readonly #drawn = new Map<string, string>();
  #tick = 0;
  /** The animation frame that is awaited while playing. */
  #request?: number;

  constructor(section: PageElement, { page, moments, drawing, onPlay }: PlaybackOptions) {
    this.#section = section;
    this.#page = page;
    this.#moments = moments;
    this.#firstTick = Number(section.dataset.firstTick);
    this.#marks = marksOf(moments, this.#firstTick);
    this.#drawing = drawing;
    this.#onPlay = onPlay;
    this.#fill({
      stage: markup`${drawing.stage}`,
      below: markup`${drawing.below}`,
      aside: markup`${drawing.aside}`,
    });
    this.#listMarks();
    section.querySelector(".told").hidden = moments.every(({ sentences }) => !sentences.length);
    this.#show(0);
    for (const [name, action] of Object.entries(this.#actions(1))) {
      this.#control(name).addEventListener("click", action);
    }
    const slider = this.#control("slider");
    slider.addEventListener("input", () => this.seek(Number(slider.value)));
    section.addEventListener("click", ({ target }) => {
      const mark = target.closest("[data-tick]");
      if (mark !== null) this.#visit(Number(mark.dataset.tick));
      // A finger cannot hover, so a tap shows what a pointer would.
      else this.#fill({ tapped: markup`${target.closest("[title]")?.title}` });
    });
    section.querySelector("fieldset").disabled = false;
  }

  /** The tick that is shown. */
  get tick(): number {
    return this.#tick;
  }

  /** Stops at a tick, or at the nearest that there is. */
  seek(tick: number): void {
    this.pause();
    this.#show(tick);
  }

  /** Stops playing. */
  pause(): void {
    if (this.#request !== undefined) this.#page.cancelAnimationFrame(this.#request);
    this.#request = undefined;
    this.#showPlaying(false);
  }

  /** Obeys a key. */
  press(press: PageEvent): void {
    const { key, shiftKey } = press;
    const ticks = this.#marks.map(({ tick }) => tick);
    const { first, back, play, next, last } = this.#actions(shiftKey ? 10 : 1);
    const action = {
      " ": play,
      k: play,
      ArrowLeft: back,
      ArrowRight: next,
      Home: first,
      End: last,
      "[": () => this.#visit(ticks.findLast((tick) => tick < this.#tick) ?? 0),
      "]": () => this.#visit(ticks.find((tick) => tick > this.#tick) ?? this.#lastTick),
      "+": () => this.#changeSpeed(1),
      "=": () => this.#changeSpeed(1),
      "-": () => this.#changeSpeed(-1),
    }[key];
    if (action === undefined) return;
    press.preventDefault();
    action();
  }

  get #lastTick(): number {
    return this.#firstTick + this.#moments.length - 1;
  }

  get #tickMs(): number {
    return 1000 / Number(this.#control("speed").value);
  }

  #listMarks(): void {
    const marks = this.#marks;
    const card = this.#section.querySelector(".moments");
    const hasFindings = marks.some(isFinding) || card.querySelector(".caveats").innerHTML !== "";
    card.hidden = marks.length === 0 && !hasFindings;
    card.classList.toggle("findings", hasFindings);
    this.#fill({
      "marks-title": markup`${hasFindings ? "Findings" : "Key moments"}`,
      ...drawMarks(marks, { firstTick: this.#firstTick, lastTick: this.#lastTick }),
    });
  }

  /** Goes to a mark's tick, for a reader who wants to see what happens there. */
  #visit(tick: number): void {
    this.seek(tick);
    showPicture(this.#section, this.#page);
  }

  #actions(stride: number): Record<string, () => void> {
    return {
      first: () => this.seek(0),
      back: () => this.seek(this.#tick - stride),
      play: () => this.#request === undefined ? this.#play() : this.pause(),
      next: () => this.seek(this.#tick + stride),
      last: () => this.seek(this.#lastTick),
    };
  }

  #changeSpeed(steps: number): void {
    const speed = this.#control("speed");
    speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + steps));
  }

  #play(): void {
    if (this.#tick === this.#lastTick) this.#show(0);
    let owedTicks = 0;
    let lastMs: number | undefined;
    const advance = (nowMs: number): void => {
      // A tab in the background gets no frames, and must not leap ahead when it comes back.
      owedTicks += Math.min(nowMs - (lastMs ?? nowMs), 250) / this.#tickMs;
      lastMs = nowMs;
      this.#request = this.#page.requestAnimationFrame(advance);
      if (owedTicks < 1) return;
      this.#show(this.#tick + Math.floor(owedTicks));
      owedTicks %= 1;
      const isOver = this.#tick === this.#lastTick;
      if (isOver) this.pause();
      this.#onPlay(isOver);
    };
    this.#showPlaying(true);
    this.#request = this.#page.requestAnimationFrame(advance);
  }

  #showPlaying(isPlaying: boolean): void {
    this.#control("play").setAttribute("aria-label", isPlaying ? "Pause" : "Play");
    // A screen reader cannot keep up with a running game.
    this.#part("events").setAttribute("aria-live", isPlaying ? "off" : "polite");
  }

  #show(wanted: number): void {
    const tick = Math.max(this.#firstTick, Math.min(this.#lastTick, wanted));
    const index = tick - this.#firstTick;
    const lines = this.#moments[index].sentences.map(([tone, text]) =>
      tone === "row"
        ? markup`<li class="quoted">${drawRow(text)}</li>`
        : markup`<li class="${tone}">${text}</li>`
    );
    const glide = Math.abs(tick - this.#tick) === 1
      ? prepareGlide(this.#section, { page: this.#page, tickMs: this.#tickMs })
      : undefined;
    this.#tick = tick;
    this.#control("slider").value = String(tick);
    this.#fill({
      ...this.#drawing.draw(index),
      tick: markup`${grouped(tick)}`,
      tapped: markup``,
      count: markup`${lines.length > 1 && counted(lines.length, "line")}`,
      events: markup`${lines.length > 0 ? lines : markup`<li class="plain">Nothing happens.</li>`}`,
    });
    this.#part("events").scrollTop = 0;
    for (const mark of this.#part("marks").querySelectorAll("button")) {
      mark.setAttribute("aria-current", String(Number(mark.dataset.tick) === tick));
    }
    showCurrentItems(this.#section);
    glide?.();
  }

  #fill(parts: Readonly<Record<string, Markup>>): void {
    for (const [name, { text }] of Object.entries(parts)) {
      if (this.#drawn.get(name) !== text) this.#part(name).innerHTML = text;
      this.#drawn.set(name, text);
    }
  }

  #control(name: string): PageElement {
    return this.#section.querySelector(`[name="${name}"]`);
  }

  #part(name: string): PageElement {
    return this.#section.querySelector(`[data-part="${name}"]`);
  }
}
