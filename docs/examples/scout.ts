// A strategy for the haunt: spread out until somebody meets the ghost, then close in.
import { defineStrategy } from "@lockstep/lockstep";

export default defineStrategy({
  name: "scout",

  device({ wanted, device }, random) {
    return wanted.length > 0 ? wanted[random.draw(wanted.length)] : device;
  },

  door(view, random) {
    const { lastMet, room, doors, teammates } = view;
    if (lastMet !== undefined && lastMet !== room) return view.doorTowards(lastMet);
    const empty = doors.filter((to) => teammates.every((mate) => mate.room !== to));
    const options = empty.length > 0 ? empty : doors;
    return doors.indexOf(options[random.draw(options.length)]);
  },

  turnBack({ wanted, device }, random) {
    return !wanted.includes(device) || random.draw(100) < 15;
  },
});
