// A control for each rule, made from its declaration. A control only passes on what it holds, as
// text: the worker checks that as the command line checks a flag.
import { formatRule } from "../../engine/names.ts";
import type { ChoiceRule, RealRule, WholeRule } from "../../engine/rule_spec.ts";
import { playerOf } from "../../engine/settings.ts";
import { type Markup, markup } from "../../drawing/markup.ts";
import { roundStep } from "../../drawing/charts/scales.ts";
import type { Control, LiveData } from "../data.ts";
import type { Filled } from "../scene.ts";
import { MADE_WITH, settingOf, type Settings } from "../settings.ts";
import type { LiveElement, Screen } from "./dom.ts";

/** With more seats than this, one choice stands for them all. */
const MOST_SEATS = 8;

/**
 * The range of a rule's slider. A rule's own may reach to a million where 20 is usual, so a slider
 * stops at some times the usual value. The field beside it takes any.
 */
export function sliderRange(
  { kind, min, max, default: usual = min }: WholeRule | RealRule,
  value: number = usual,
): { min: number; max: number; step: number } {
  const reach = Math.max(4 * Math.abs(usual), Math.abs(value), kind === "whole" ? 20 : 0) || 1;
  const isWide = max - min > 5 * reach;
  const low = isWide ? Math.max(min, -roundStep(reach)) : min;
  const high = isWide ? Math.min(max, roundStep(reach)) : max;
  return { min: low, max: high, step: kind === "whole" ? 1 : roundStep((high - low) / 200 || 1) };
}

/** The controls of a page's rules. */
export class RuleControls {
  readonly #screen: Screen;
  readonly #controls: readonly Control[];
  readonly #rows: readonly LiveElement[];
  #filled: Filled;
  #shown = "";

  constructor(
    screen: Screen,
    { data: { controls, filled }, onChange }: { data: LiveData; onChange(changes: Settings): void },
  ) {
    this.#screen = screen;
    this.#controls = controls;
    this.#filled = filled;
    screen.fill("rules", controls.map(drawControl));
    this.#rows = [...screen.part("rules").querySelectorAll(".rule")];
    this.#rows.forEach((row, i) => {
      const change = (text: string): void => onChange(changesFor(controls[i], text));
      row.addEventListener(
        "input",
        ({ target }) => target.type === "range" && change(target.value),
      );
      row.addEventListener("change", ({ target }) => {
        if (target.type !== "range") change(textOf(target, row));
      });
      row.querySelector("button")?.addEventListener("click", () => change(""));
    });
  }

  /** Shows these settings, and for the other rules the values that they last came to. */
  show(settings: Settings, filled: Filled = this.#filled): void {
    this.#filled = filled;
    const { values, seats } = filled;
    const texts = this.#controls.map(({ name, spec }) =>
      (spec.kind === "text" ? settings[name] : settings[name] || undefined) ?? values[name]
    );
    // A field that is being typed in is left alone while the run plays.
    const shown = JSON.stringify([settings.seed, texts, seats]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.#screen.control("seed").value = settings.seed ?? "";
    this.#controls.forEach((control, i) => {
      const row = this.#rows[i];
      row.hidden = Boolean(control.isOccasional) && texts[i] === undefined;
      const isGiven = Boolean(settings[control.name]);
      this.#showValue(control, { row, text: texts[i] ?? "", isGiven, seats, index: i });
    });
  }

  #showValue(
    { name, spec, isSeats }: Control,
    shown: {
      row: LiveElement;
      text: string;
      isGiven: boolean;
      seats: readonly string[];
      index: number;
    },
  ): void {
    const { row, text, isGiven, seats, index } = shown;
    if (spec.kind === "switch") row.querySelector("input").checked = text.toLowerCase() === "yes";
    else if (spec.kind === "choice") {
      const isDealt = isSeats && seats.length > 0 && seats.length <= MOST_SEATS;
      const entries = text.split("+");
      const held = isDealt ? seats.map((_, seat) => entries[seat % entries.length]) : [text];
      this.#screen.fill(`choice-${index}`, drawMenus(spec, { name, held, isDealt }));
      [...row.querySelectorAll("select")].forEach((menu, i) => menu.value = held[i]);
    } else if (spec.kind === "file" || spec.kind === "table") {
      const isPasted = isGiven && text !== MADE_WITH;
      row.querySelector("textarea").value = isPasted ? text : "";
      const given = isPasted ? "pasted" : "the file that the page was made with";
      row.querySelector("summary").textContent = isGiven ? given : "the game's own";
    } else {
      row.querySelector("input").value = text;
      if (spec.kind === "text") return;
      const slider = row.querySelector("[type=range]");
      const value = Number(text || NaN);
      if (value > Number(slider.max) && value <= spec.max) {
        slider.max = `${sliderRange(spec, value).max}`;
      }
      slider.value = Number.isFinite(value) ? text : `${spec.min}`;
    }
  }
}

/** The settings with no parameter left of a player who no longer plays. */
export function withoutIdleParameters(settings: Settings, controls: readonly Control[]): Settings {
  const rule = controls.find(({ spec }) => spec.kind === "choice" && spec.parameters);
  if (rule === undefined) return settings;
  const named = settings[rule.name] || (rule.spec as ChoiceRule).default || "";
  const playing = named.split("+").map(playerOf);
  const unset = controls
    .filter(({ name }) => name.includes(".") && !playing.includes(name.split(".")[0]))
    .map(({ name, spec }) => [name, spec.kind === "text" ? undefined : ""]);
  return { ...settings, ...Object.fromEntries(unset) };
}

function changesFor({ name, spec }: Control, text: string): Settings {
  const replaced = "replaces" in spec && text !== "" ? spec.replaces ?? [] : [];
  return { ...Object.fromEntries(replaced.map((key) => [settingOf(key), ""])), [name]: text };
}

function textOf(target: LiveElement, row: LiveElement): string {
  if (target.type === "checkbox") return formatRule(target.checked);
  if (target.type !== "select-one") return target.value;
  const entries = [...row.querySelectorAll("select")].map(({ value }) => value);
  return new Set(entries).size === 1 ? entries[0] : entries.join("+");
}

function drawControl({ name, spec, isSeats }: Control, index: number): Markup {
  const about = markup`id="rule-${index}" aria-describedby="help-${index}"`;
  let label = markup`<label for="rule-${index}">${name}</label>`;
  let field: Markup;
  if (spec.kind === "switch") field = markup`<input ${about} type="checkbox">`;
  else if (spec.kind === "text") field = markup`<input ${about} class="text">`;
  else if (spec.kind === "choice") {
    label = markup`<b>${name}</b>`;
    field = markup`<div class="${isSeats && "seats"}" data-part="choice-${index}"></div>`;
  } else if (spec.kind === "file" || spec.kind === "table") {
    const header = spec.kind === "table" ? Object.keys(spec.columns).join(",") : "";
    field = markup`<details><summary></summary>
      <textarea ${about} rows="5" placeholder="Paste the file's text here. ${header}"></textarea>
      <span class="pills"><button>Use the game's own</button></span></details>`;
  } else {
    const { min, max, step } = sliderRange(spec);
    field = markup`<input ${about} placeholder="not set" autocomplete="off">
      <input type="range" min="${min}" max="${max}" step="${step}" aria-label="${name}">`;
  }
  return markup`<div class="rule" data-rule="${name}">${label}${field}
    <small id="help-${index}">${spec.help}</small></div>`;
}

/** A menu for each value that is held. One that has settings, or is wrong, is listed as it is. */
function drawMenus(
  spec: ChoiceRule,
  { name, held, isDealt }: { name: string; held: readonly string[]; isDealt?: boolean },
): Markup[] {
  return held.map((value, seat) => {
    const values = new Set([...spec.default === undefined ? [""] : [], ...spec.values, value]);
    const options = [...values]
      .map((value) => markup`<option value="${value}">${value || "not set"}</option>`);
    const menu = markup`<select aria-label="${
      isDealt ? `Player ${seat + 1}` : name
    }">${options}</select>`;
    return isDealt ? markup`<span>${seat + 1} ${menu}</span>` : menu;
  });
}
