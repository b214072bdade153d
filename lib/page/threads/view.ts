// Runs in the page: a lane for each thread, with its steps from left to right.
import { grouped } from "../../engine/text.ts";
import { type Markup, markup } from "../../drawing/markup.ts";
import type { Drawing } from "../../drawing/view.ts";
import { colourClass, largestOf, steady, token } from "../../drawing/widgets.ts";
import { drawSource, drawValues, type ProgramFrame, type ProgramSetting } from "./source_view.ts";
import { STYLE } from "./style.ts";

/** What is the same in every frame. */
export interface LanesSetting {
  readonly threads: readonly Readonly<{ id: number; name: string; colour: number }>[];
  /** How many steps came before the first frame's. */
  readonly skipped: number;
  /** The numbers of the steps that raced. */
  readonly racers: readonly number[];
  /** The threads of the deadlock in the last frame, and whether each waits for the next. */
  readonly stuck: readonly number[];
  readonly isCycle: boolean;
  /** What only a user's program has. */
  readonly program?: ProgramSetting;
}

/** A step, and the threads just after it. */
export interface LanesFrame {
  readonly thread: number;
  readonly kind: string;
  readonly text: string;
  /** Each thread's locks. */
  readonly holds: readonly (readonly string[])[];
  /** What each thread waits for, or `""`. */
  readonly waits: readonly string[];
  readonly program?: ProgramFrame;
}

/** How many steps show before and after the present one, and how many lanes need not be busy. */
const PAST = 23;
const FUTURE = 4;
const IDLE_LANES = 32;

/** Each kind of step's letter, and its name in the key. */
const KEY: Readonly<Record<string, readonly [letter: string, name: string]>> = {
  lock: ["L", "lock"],
  unlock: ["U", "unlock"],
  read: ["R", "read"],
  write: ["W", "write"],
  poll: ["P", "poll"],
  barrier: ["B", "barrier"],
  pass: ["B", "barrier"],
  acquire: ["−", "acquire"],
  release: ["+", "release"],
  sleep: ["Z", "wait"],
  wake: ["K", "wake"],
  signal: ["S", "signal"],
  broadcast: ["S", "broadcast"],
  until: ["T", "until"],
  atomically: ["A", "atomically"],
  choose: ["?", "choose"],
};

/** Draws the lanes, and who holds and waits for each lock. */
export function view(setting: LanesSetting, frames: readonly LanesFrame[]): Drawing {
  const { threads, skipped, stuck, isCycle, program } = setting;
  const last = frames.length - 1;
  const racers = new Set(setting.racers);
  const badge = (thread: number): Markup =>
    token(threads[thread].id, { seat: threads[thread].colour });
  const named = (thread: number): Markup =>
    markup`<span class="thread">${badge(thread)} ${threads[thread].name}</span>`;
  const used = new Set(frames.map(({ kind }) => kind));

  const cell = (thread: number, { at, now }: { at: number; now: number }): Markup => {
    const frame = at > 0 ? frames[at] : undefined;
    if (frame === undefined) return markup`<i></i>`;
    const isOwn = frame.thread === thread;
    const isRacer = isOwn && racers.has(skipped + at);
    const looks = Object.entries({
      holding: frame.holds[thread].length > 0,
      waiting: frame.waits[thread] !== "",
      now: at === now,
      later: at > now,
    }).flatMap(([look, isOn]) => isOn ? look : []).join(" ");
    return markup`<i class="${looks}">${
      isOwn && markup`<b class="${isRacer && "raced"}" data-tick="${skipped + at}"
        title="${grouped(skipped + at)}: ${frame.text}">${KEY[frame.kind][0]}</b>`
    }</i>`;
  };

  const lanes = (now: number): Markup[] => {
    const { holds, waits, thread: stepping, text } = frames[now];
    const ats = Array.from({ length: PAST + 1 + FUTURE }, (_, i) => now - PAST + i);
    const isBusy = (thread: number): boolean =>
      holds[thread].length > 0 || ats.some((at) => frames[at]?.thread === thread);
    return [...threads.keys()].filter((thread) => threads.length <= IDLE_LANES || isBusy(thread))
      .map((thread) => {
        const isStuck = now === last && stuck.includes(thread);
        const states = [
          thread === stepping && markup`<strong title="${text}">${text}</strong>`,
          holds[thread].length > 0 && markup`<span>holds ${holds[thread].join(", ")}</span>`,
          waits[thread] !== "" && markup`<em>waits for ${waits[thread]}</em>`,
          isStuck && markup`<em class="deadlocked">deadlocked</em>`,
        ];
        return markup`<li class="lane ${colourClass(threads[thread].colour)}${isStuck && " stuck"}"
          aria-current="${String(thread === stepping)}">
          <p>${named(thread)}${states}</p>
          <div class="strip" aria-hidden="true">${
          ats.map((at) => cell(thread, { at, now }))
        }</div></li>`;
      });
  };

  const locks = (now: number): Markup => {
    const { holds, waits } = frames[now];
    const rows = holds.flatMap((held, holder) =>
      held.map((lock) => {
        const waiters = [...waits.keys()].filter((thread) => waits[thread] === lock);
        const isInCycle = now === last && waiters.some((thread) => stuck.includes(thread));
        return markup`<tr class="${isInCycle && "stuck"}"><th scope="row">${lock}</th>
          <td>${named(holder)}</td><td>${waiters.map(named)}</td></tr>`;
      })
    );
    if (rows.length === 0) return markup`<p class="note">No lock is held.</p>`;
    const ring = now === last && isCycle &&
      markup`<p class="cycle">The cycle: ${stuck.map((thread) => markup`${named(thread)} → `)}
        ${named(stuck[0])}</p>`;
    return markup`<table class="locks"><thead><tr><th>Lock</th><th>Held by</th><th>Waiting</th></tr>
      </thead><tbody>${rows}</tbody></table>${ring}`;
  };

  const key = Object.entries(KEY).filter(([kind]) => used.has(kind) && kind !== "pass")
    .map(([, [letter, name]]) => markup`<li><b>${letter}</b> ${name}</li>`);
  const count = grouped(threads.length);
  const note = `Of the ${count} threads, only those that take a step or hold a lock are shown.`;
  const hasLocks = frames.some(({ holds }) => holds.some((held) => held.length > 0));
  const card = (title: string, content: Markup, legend?: Markup): Markup =>
    markup`<section class="card"><header><h2>${title}</h2>${legend}</header>${content}</section>`;
  const mostLocked = largestOf([...frames.keys()], (at) => {
    const { holds, waits } = frames[at];
    return holds.flat().length + waits.filter(Boolean).length / 2 + Number(at === last && isCycle);
  });
  const locksCard = hasLocks && card("Locks", steady("locks", locks(mostLocked)));
  const programParts = (now: number): Record<string, Markup> => {
    const frame = frames[now].program!;
    return {
      source: drawSource(program!, { frame, badge }),
      ...hasValues && { values: drawValues(program!, { frame, before: frames[now - 1]?.program }) },
    };
  };
  const hasValues = program !== undefined && program.variables.length > 0;
  const valuesCard = (): Markup => {
    const frame = largestOf(frames, ({ program }) => program!.values.join().length).program!;
    return card("Shared values", steady("values", drawValues(program!, { frame })));
  };
  return {
    style: STYLE,
    stage: markup`<section class="card"><header><h2>Threads</h2><ul class="legend c7">${key}
      ${hasLocks && markup`<li><i class="swatch holding"></i> holds a lock</li>`}
      <li><i class="swatch waiting"></i> waits</li>
      ${racers.size > 0 && markup`<li><i class="swatch raced"></i> raced</li>`}</ul></header>
      <ol class="picture scrolls-down${threads.length > IDLE_LANES && " many"}" data-part="lanes"
        tabindex="0" aria-label="Threads"></ol>${
      threads.length > IDLE_LANES && markup`<p class="note">${note}</p>`
    }
      </section>${hasValues && valuesCard()}${program && locksCard}`,
    aside: markup`${program ? card("Source", SOURCE, SOURCE_LEGEND) : locksCard}`,
    draw: (now) => ({
      lanes: markup`${lanes(now)}`,
      ...hasLocks && { locks: locks(now) },
      ...program && programParts(now),
    }),
  };
}

const SOURCE = markup`<div data-part="source"></div>`;
const SOURCE_LEGEND = markup`<ul class="legend"><li><i class="swatch stepped"></i> this step</li>
  <li>A thread's number marks its next step.</li></ul>`;
