// Brings a live page to life, and says what each of its controls does to the settings.
import { messageOf } from "../../engine/errors.ts";
import { download, offerSaving } from "../../page/save/save.ts";
import type { Resolved, Shown } from "../scene.ts";
import { END, OWN_SETTINGS, parseSettings, type Settings } from "../settings.ts";
import { Address } from "./address.ts";
import { Asking } from "./ask.ts";
import { sourceOf } from "./charts.ts";
import { type LiveWindow, Screen } from "./dom.ts";
import { Keys } from "./keys.ts";
import { Player } from "./player.ts";
import { type Payload, Remote, Stopped } from "./remote.ts";
import { RuleControls, withoutIdleParameters } from "./rule_controls.ts";
import { Searching } from "./search.ts";
import { drawSeed, Secrets } from "./secrets.ts";
import { Stage } from "./stage.ts";

/** What takes a run back to its start, with no person's move and no schedule. */
const UNPLAYED: Settings = { tick: "0", moves: "", schedule: "", viewer: "" };

/** Starts a page. */
export function start(window: LiveWindow, payload: Payload): void {
  new LivePage(window, payload).open();
}

class LivePage {
  readonly #payload: Payload;
  readonly #screen: Screen;
  readonly #address: Address;
  readonly #stage: Stage;
  readonly #player: Player;
  readonly #keys: Keys;
  readonly #rules: RuleControls;
  readonly #asking: Asking;
  readonly #searching: Searching;
  readonly #secrets: Secrets;
  /** What the settings of the scene came to. */
  #resolved?: Resolved;
  /** Whether bots are to answer by themselves, as a person has just moved or sat down. */
  #isBotsTurnNext = false;
  #round = 0;

  constructor(window: LiveWindow, payload: Payload) {
    const { settings, controls } = payload.data;
    const screen = this.#screen = new Screen(window);
    const stage = this.#stage = new Stage(screen);
    this.#payload = payload;
    this.#secrets = new Secrets(payload.data);
    this.#address = new Address(window, settings);
    this.#player = new Player({
      window,
      remote: new Remote(window, payload),
      tickMs: () => stage.tickMs,
      takeSteps: () => this.#keys.takeSteps(),
      onShown: (shown) => this.#onShown(shown),
      onPlaying: (isPlaying) => stage.showPlaying(isPlaying),
      onBusy: (isBusy) => screen.control("stop").disabled = !isBusy,
    });
    this.#keys = new Keys(screen, this.#player);
    this.#rules = new RuleControls(screen, {
      data: payload.data,
      onChange: (changes) => this.#changeRules(changes),
    });
    const shared = {
      settings: () => this.#player.settings,
      newRemote: () => new Remote(window, payload),
    };
    this.#asking = new Asking(screen, { ...shared, controls });
    this.#searching = new Searching(screen, {
      ...shared,
      onFound: (found, steps) => {
        this.#player.pause();
        this.#show({ ...found, tick: "0" });
        this.#player.play(steps);
      },
    });
  }

  /** Shows what the address says, and listens to the controls. */
  open(): void {
    const screen = this.#screen;
    const player = this.#player;
    const { window } = screen;
    const readAddress = (): void => {
      player.pause();
      this.#show(this.#address.read());
    };
    readAddress();
    window.addEventListener("hashchange", readAddress);
    this.#listenToToolbar();
    this.#listenToChoices();
    this.#listenToKeeping();
    screen.root.querySelector("fieldset").disabled = false;
  }

  /** The settings as the address and the controls may show them. */
  get #openSettings(): Settings {
    const { settings, scene, isSceneCurrent } = this.#player;
    return isSceneCurrent && !scene!.isHiding ? settings : this.#secrets.whileInPlay(settings);
  }

  #listenToToolbar(): void {
    const screen = this.#screen;
    const player = this.#player;
    screen.onClick("restart", () => this.#restart());
    screen.onClick("back", () => player.step(-1));
    screen.onClick("next", () => player.step(1));
    screen.onClick("last", () => player.seek(END));
    screen.onClick("play", () => {
      if (player.isPlaying) return player.pause();
      if (player.scene?.isOver) player.seek(0);
      player.play();
    });
    screen.onClick("stop", () => {
      player.stop();
      this.#address.follow(this.#openSettings);
      // The picture may still be that of other rules.
      if (!player.isSceneCurrent) this.#stage.show({});
      screen.fill("status", "Stopped.");
      screen.control("play").focus();
    });
    const slider = screen.control("slider");
    slider.addEventListener("input", () => player.seek(slider.value));
  }

  #listenToChoices(): void {
    const screen = this.#screen;
    const player = this.#player;
    const seed = screen.control("seed");
    seed.addEventListener("change", () => this.#changeRules({ seed: seed.value }));
    screen.onClick("new-seed", () => this.#changeRules({ seed: drawSeed() }));
    screen.onClick("reset", () => {
      player.pause();
      this.#leaveFor(this.#payload.data.settings);
    });
    screen.root.addEventListener("click", ({ target }) => {
      const { set, mode, run, tick } = target.closest("[data-set], [data-run], [data-tick]")
        ?.dataset ?? {};
      if (tick !== undefined) player.seek(tick);
      if ((set ?? run) === undefined) return;
      player.pause();
      if (run === undefined) return this.#change({ ...mode && UNPLAYED, ...parseSettings(set) });
      this.#show(parseSettings(run));
      screen.root.scrollIntoView();
      screen.control("play").focus({ preventScroll: true });
      player.play();
    });
  }

  #listenToKeeping(): void {
    const screen = this.#screen;
    const { navigator, location } = screen.window;
    const desk = screen.root.querySelector(".desk");
    offerSaving(desk, {
      chartNamed: (name) => this.#player.chart(name),
      source: () => sourceOf(this.#resolved!.command),
    });
    // A chart's buttons are drawn anew with each tick, which would lose the click.
    for (const type of ["pointerdown", "focusin"]) {
      desk.addEventListener(type, ({ target }) => target.closest(".save") && this.#player.pause());
    }
    screen.onClick("copy", async () => {
      this.#address.write(this.#openSettings);
      try {
        await navigator.clipboard!.writeText(location.href);
        screen.fill("kept", "Copied.");
      } catch {
        screen.fill("kept", "The browser did not allow that. Copy the link from its address bar.");
      }
    });
    screen.onClick("download", async () => {
      const name = `${this.#payload.data.game}.csv`;
      screen.fill("kept", "Playing the run for its log…");
      try {
        download(await this.#player.log(), name);
        screen.fill("kept", `Downloaded ${name}.`);
      } catch (error) {
        screen.fill("kept", error instanceof Stopped ? "Stopped." : messageOf(error));
      }
    });
  }

  // A run of bots is shown at the same tick under the new rules, so that the change can be seen.
  #changeRules(changes: Settings): void {
    const { scene, settings } = this.#player;
    const isAtEnd = settings.tick === END || scene?.isOver && scene.tick > 0;
    const tick = isAtEnd ? END : /^\d+$/.test(settings.tick ?? "") ? settings.tick : "0";
    const isWatched = this.#resolved?.mode === "watch";
    if (!isWatched) this.#player.pause();
    this.#change({ ...UNPLAYED, ...isWatched && { tick }, ...changes });
  }

  #restart(): void {
    if (this.#resolved?.mode !== "watch") this.#player.pause();
    this.#change({ ...UNPLAYED, round: `${++this.#round}` });
  }

  /** Changes some settings, and drops any that the address should not have had. */
  #change(changes: Settings): void {
    const { controls, settings: made } = this.#payload.data;
    const changed = withoutIdleParameters(
      this.#secrets.afterChanges(this.#player.settings, changes),
      controls,
    );
    const kept = Object.entries(changed).filter(([name, text]) => {
      const control = controls.find((control) => control.name === name);
      if (control === undefined && !OWN_SETTINGS.includes(name)) return false;
      return text !== "" || Object.hasOwn(made, name) || control?.spec.kind === "text";
    });
    this.#leaveFor(Object.fromEntries(kept));
  }

  /** Shows other settings. If they drop what the reader has played, Back brings that back. */
  #leaveFor(settings: Settings): void {
    const left = this.#openSettings;
    const isDropping = (left.moves || left.schedule) && !settings.moves && !settings.schedule;
    this.#show(settings);
    if (isDropping) this.#address.push(this.#openSettings, left);
  }

  #show(settings: Settings): void {
    this.#isBotsTurnNext = true;
    this.#player.show(this.#secrets.withSeed(settings));
    this.#rules.show(this.#openSettings);
    this.#asking.follow(this.#player.settings);
    this.#searching.follow(this.#player.settings);
    this.#screen.fill("kept", "");
  }

  #onShown(shown: Shown): void {
    const { resolved, scene, error, isBehind } = shown;
    const player = this.#player;
    this.#stage.show(shown);
    this.#rules.show(this.#openSettings, resolved);
    this.#address.follow(this.#openSettings);
    if (resolved === undefined || scene === undefined) return;
    this.#resolved = resolved;
    this.#keys.humans = Number(resolved.values.humans ?? 0);
    const isBotsTurn = resolved.mode === "turns" && scene.tick === scene.lastTick &&
      !scene.isOver && !scene.isWaiting && !isBehind && error === undefined;
    if (isBotsTurn && this.#isBotsTurnNext) player.play();
    if (!isBehind) this.#isBotsTurnNext = false;
  }
}
