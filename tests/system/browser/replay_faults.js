// Each function runs in a page of replays, as its source text, so it imports nothing.

/** What is not wholly in sight of the picture, the list of marks, and the chosen mark's start. */
export async function outOfView() {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const replay = document.querySelector("article:not([hidden])");
  const boxOf = (selector) => replay.querySelector(selector)?.getBoundingClientRect();
  const faults = [];
  for (const selector of [".picture", ".moments:not([hidden]) > div"]) {
    const box = boxOf(selector);
    if (box === undefined) continue;
    if (box.top < boxOf("fieldset").bottom) faults.push(`${selector} is under the controls`);
    if (box.bottom > innerHeight) faults.push(`${selector} is below the fold`);
  }
  const chosen = boxOf(".marks [aria-current=true]");
  const list = boxOf(".moments > div");
  if (chosen && (chosen.top < list.top - 1 || chosen.top > list.bottom - 16)) {
    faults.push("the chosen mark is scrolled out of its list");
  }
  // Only lanes may be too many for the screen.
  const { scrollHeight, clientHeight, localName } = replay.querySelector(".picture");
  const isScrolled = getComputedStyle(replay.querySelector(".picture")).overflowY === "auto";
  if (isScrolled && localName !== "ol" && scrollHeight > clientHeight + 1) {
    faults.push("some of the picture is scrolled away");
  }
  return faults;
}

/** The cards that move or change their size, over some ticks spread through the run. */
export function jumpingCards() {
  const replay = document.querySelector("article:not([hidden])");
  const slider = replay.querySelector("[name=slider]");
  const places = Array.from({ length: 21 }, (_, i) => {
    slider.value = Math.round(+slider.min + (slider.max - slider.min) * i / 20);
    slider.dispatchEvent(new Event("input"));
    return [...replay.querySelectorAll(".card")].map((card) => {
      const { x, y, width, height } = card.getBoundingClientRect();
      return [x, y, width, height].map(Math.round).join();
    });
  });
  return [...replay.querySelectorAll(".card")]
    .filter((_, i) => places.some((place) => place[i] !== places[0][i]))
    .map((card) => card.textContent.trim().slice(0, 30));
}

/** The numbers of the continents whose own number lies over a player. */
export function coveringNumbers() {
  const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const players = [...document.querySelectorAll(".land .token")]
    .map((player) => player.getBoundingClientRect());
  return [...document.querySelectorAll(".land h3")]
    .filter((number) => players.some((box) => overlap(box, number.getBoundingClientRect())))
    .map(({ textContent }) => textContent);
}

/** The boxes that hold more than they show, which paper cannot scroll to. */
export function scrolledBoxes() {
  return [...document.querySelectorAll("article:not([hidden]) *")]
    .filter((box) => /auto|scroll/.test(getComputedStyle(box).overflow))
    .filter((box) =>
      box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1
    )
    .map(({ className }) => className);
}
