import type { Badge } from "../../../engine/picture.ts";
import { counted, listed } from "../../../engine/text.ts";
import { type Markup, markup } from "../../../drawing/markup.ts";
import type { Drawing } from "../../../drawing/view.ts";
import { colourClass, details, meter, token } from "../../../drawing/widgets.ts";
import { STYLE } from "./style.ts";

const MOST_IN_NARROW_ROOM = 4;

/** Where the rooms of a house lie on a grid. */
export interface FloorPlan {
  readonly columns: number;
  readonly rows: number;
  /** Each room's column and row. */
  readonly cells: readonly (readonly [x: number, y: number])[];
}

/** What stays the same through a haunt. */
export interface HauntSetting extends FloorPlan {
  readonly rooms: readonly string[];
  /** The rooms' names, short enough for the plan. */
  readonly labels: readonly string[];
  readonly doors: readonly (readonly [from: number, to: number])[];
  readonly team: readonly string[];
  readonly badges: readonly Badge[];
  readonly evidence: readonly string[];
  readonly ghostTypes: readonly { readonly name: string; readonly evidence: string }[];
  readonly limits: { readonly fear: number; readonly boredom: number };
}

/** A hunter after a tick. Whoever is not in the house has a negative room. */
export interface HunterFrame {
  readonly room: number;
  readonly device: string;
  readonly fear: number;
  readonly boredom: number;
  /** What the hunter is about, in words. */
  readonly status: string;
  /** The latest rooms of the trail. */
  readonly trail: readonly number[];
}

/** The haunt after a tick. */
export interface HauntFrame {
  readonly hunters: readonly HunterFrame[];
  readonly ghostRoom: number;
  /** The evidence that lies in each room. */
  readonly clues: readonly (readonly string[])[];
  readonly caseFile: readonly string[];
  /** The ghost types that fit the case file. */
  readonly suspects: readonly string[];
  readonly verdict: string;
}

/** The plan of the house over its hunters, and the case file. */
export function view(setting: HauntSetting, frames: readonly HauntFrame[]): Drawing {
  const { columns, rows, doors, cells, labels, ghostTypes } = setting;
  const needsList = isDense(setting) || labels.some((label, room) => label !== setting.rooms[room]);
  const viewBox = `-.5 -.5 ${columns} ${rows}`;
  const near = doors.filter((door) => !isFar(door, setting));
  const far = doors.filter((door) => isFar(door, setting));
  const ends = [...new Set(far.flat())].map((room) => `M${cells[room]}h0`).join("");
  const layer = (paths: Markup): Markup =>
    markup`<svg viewBox="${viewBox}" preserveAspectRatio="none">${paths}</svg>`;
  const hint = isDense(setting) && markup`<p class="note">A filled room holds a clue. An outlined
    number is the count of hunters in a room. Tap a room to see its name.</p>`;
  const traces = ghostTypes.map(({ name, evidence }) =>
    markup`<li><b>${name}</b>: ${evidence}</li>`
  );
  return {
    style: STYLE,
    stage: markup`<section class="card"><header><h2>The house</h2>${legend(far.length > 0)}</header>
      <div class="scroller picture" tabindex="0" role="group" aria-label="Plan of the house">
        <div class="layers house${isDense(setting) && " dense"}"
          style="--columns:${columns};--rows:${rows}">
          ${layer(markup`<path class="doors" d="${route(near, setting)}"/>`)}
          <div class="rooms" data-part="rooms"></div>
          ${layer(markup`<path class="passages" d="${route(far, setting)}"/><path d="${ends}"/>`)}
          <div class="trails${
      setting.team.length > 8 && " many"
    }" data-part="trails"></div></div></div>
      ${hint}${
      needsList && details("List of rooms", markup`<ul data-part="list"></ul>`)
    }</section>`,
    below: markup`<ul class="team" data-part="team" tabindex="0" aria-label="Hunters"></ul>`,
    aside: markup`<section class="card"><header><h2>Case file</h2><p data-part="verdict"></p>
      </header><div data-part="case"></div>
      ${details("The evidence of each ghost type", markup`<ul>${traces}</ul>`)}</section>`,
    draw(tick) {
      const frame = frames[tick];
      return {
        rooms: markup`${rooms(frame, setting)}`,
        trails: layer(markup`${trails(frame, setting)}`),
        team: markup`${hunterCards(frame, setting)}`,
        ...needsList && { list: markup`${roomList(frame, setting)}` },
        verdict: markup`${frame.verdict}`,
        case: caseFile(frame, setting),
      };
    },
  };
}

function legend(hasFarDoors: boolean): Markup {
  const farDoor = markup`<li><svg width="30" height="10"><path class="passages" d="M5 5h20"/>
    <path d="M5 5h0M25 5h0"/></svg>door to a far room</li>`;
  return markup`<ul class="legend"><li>${token(1, { seat: 0 })}hunter</li>
    <li><i class="crumbs c0"></i>trail</li><li>${ghost(false)}ghost</li>
    <li><i class="clue">clue</i></li><li><i class="exit"></i>exit</li>
    <li><i class="door"></i>door</li>${hasFarDoors && farDoor}</ul>`;
}

/** Each room's whole name and place on the plan, with the ghost and the clues. */
function roomList({ ghostRoom, clues }: HauntFrame, { rooms, cells }: HauntSetting): Markup[] {
  return rooms.map((name, room) => {
    const [x, y] = cells[room];
    const held = [...room === ghostRoom ? ["the ghost"] : [], ...clues[room]];
    return markup`<li>${room}. <b>${name}</b>: row ${y + 1}, column ${x + 1}${
      held.length > 0 && `, with ${listed(held)}`
    }</li>`;
  });
}

/** Whether a house has too many rooms to write their names on. */
function isDense({ columns }: FloorPlan): boolean {
  return columns > 8;
}

/** Whether a door joins rooms that do not touch on the plan. */
function isFar([from, to]: readonly number[], { cells }: FloorPlan): boolean {
  return cells[from].some((at, axis) => Math.abs(at - cells[to][axis]) > 1);
}

/** The path through some doors. It bends to a far room, so as not to seem a row of doors. */
function route(doors: readonly (readonly number[])[], plan: FloorPlan): string {
  const ways = doors.map((door) => {
    const [[x0, y0], [x1, y1]] = door.toSorted((a, b) => a - b).map((room) => plan.cells[room]);
    if (!isFar(door, plan)) return `M${x0} ${y0}L${x1} ${y1}`;
    const length = Math.hypot(x1 - x0, y1 - y0);
    const x = (x0 + x1) / 2 + (y1 - y0) / length;
    const y = (y0 + y1) / 2 - (x1 - x0) / length;
    return `M${x0} ${y0}Q${x.toFixed(1)} ${y.toFixed(1)} ${x1} ${y1}`;
  });
  return [...new Set(ways)].join("");
}

/** Each room with who and what is in it. */
function rooms({ hunters, ghostRoom, clues }: HauntFrame, setting: HauntSetting): Markup[] {
  const [most, inCrowd] = isDense(setting) ? [1, 0] : [6, 4];
  const occupants = setting.rooms.map((): number[] => []);
  hunters.forEach(({ room }, seat) => occupants[room]?.push(seat));
  return setting.rooms.map((name, room) => {
    const [x, y] = setting.cells[room];
    const here = occupants[room];
    const shown = here.length > most ? here.slice(0, inCrowd) : here;
    const unseen = here.length - shown.length;
    // The CSS shows this in place of all but two pieces, where a room is too narrow for them.
    const narrow = !isDense(setting) && here.length > MOST_IN_NARROW_ROOM &&
      markup`<small class="narrow">+${here.length - 2}</small>`;
    return markup`<div class="room${room === 0 && " van"}${room === ghostRoom && " haunted"}"
      title="${name}" style="grid-area:${y + 1}/${x + 1}"><h3>${setting.labels[room]}</h3>
      <div class="who">${room === ghostRoom && ghost(true)}${
      shown.map((seat) => piece(setting.badges[seat], `hunter ${seat}`))
    }${unseen > 0 && markup`<small>${inCrowd > 0 && "+"}${unseen}</small>`}${narrow}</div>
      <div class="clues">${clues[room].map(clue)}</div>
      </div>`;
  });
}

/** A clue. A narrow room with several shows only the start of each. */
function clue(name: string): Markup {
  return markup`<i class="clue">${name.slice(0, 3)}<span>${name.slice(3)}</span></i>`;
}

function piece({ number, colour }: Badge, key?: string): Markup {
  return token(number, { seat: colour, key });
}

/** Each hunter's breadcrumbs, in a lane of their own. */
function trails({ hunters }: HauntFrame, setting: HauntSetting): (Markup | false)[] {
  const lanes = [[-3, -1], [3, 1], [1, -3], [-1, 3], [7, -5], [-7, 5], [-5, -7], [5, 7]];
  return hunters.map(({ room, trail }, seat) => {
    const [x, y] = lanes[seat % lanes.length];
    const doors = trail.map((crumb, i) => [crumb, trail[i + 1] ?? room]);
    return room >= 0 && markup`<path class="${colourClass(setting.badges[seat].colour)}"
      transform="translate(${x / 64} ${y / 40})" d="${route(doors, setting)}"/>`;
  });
}

/** A card for each hunter. */
function hunterCards({ hunters }: HauntFrame, setting: HauntSetting): Markup[] {
  const { team, badges, rooms, limits } = setting;
  return hunters.map((hunter, seat) => {
    const gauge = (name: "fear" | "boredom"): Markup =>
      markup`<span>${name}</span>${meter(hunter[name], limits[name])}
        <span><output name="${name}">${hunter[name]}</output>/${limits[name]}</span>`;
    const place = rooms[hunter.room] ?? hunter.status;
    return markup`<li class="card ${colourClass(badges[seat].colour)}${hunter.room < 0 && " away"}">
      <h3>${piece(badges[seat])}<span>${team[seat]}</span></h3>
      <p title="${place}">${place}</p>
      <p>${hunter.device}${hunter.room >= 0 && `, ${hunter.status}`}</p>
      <div class="gauges">${gauge("fear")}${gauge("boredom")}</div></li>`;
  });
}

/** The evidence collected, and the suspects that it leaves. */
function caseFile(frame: HauntFrame, { evidence, ghostTypes }: HauntSetting): Markup {
  const checklist = evidence.map((name) =>
    frame.caseFile.includes(name)
      ? markup`<li class="found">✓ ${name}</li>`
      : markup`<li>${name}</li>`
  );
  const lineUp = ghostTypes.map(({ name }) =>
    frame.suspects.includes(name)
      ? markup`<li><b>${name}</b></li>`
      : markup`<li><s>${name}</s></li>`
  );
  return markup`<ul class="checklist">${checklist}</ul>
    <h3>${counted(frame.suspects.length, "suspect")}</h3><ul class="suspects">${lineUp}</ul>`;
}

/** The ghost. */
function ghost(glides: boolean): Markup {
  return markup`<svg class="icon ghost" viewBox="0 0 24 24" role="img" aria-label="ghost"
    ${glides && markup`data-key="ghost"`}><path fill-rule="evenodd" d="M3 23V10a9 9 0 0 1 18
    0v13l-3-3-3 3-3-3-3 3-3-3zM7 10a1.7 2.2 0 1 0 0-.1zM13.6 10a1.7 2.2 0 1 0 0-.1z"/></svg>`;
}
