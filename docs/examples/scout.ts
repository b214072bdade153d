// A strategy for the haunt: spread out until somebody meets the ghost, then close in.
import { defineStrategy } from "@lockstep/lockstep";

export default defineStrategy({
  name: "scout",

  device({ wanted, device }, random) {
    return wanted.length > 0 ? random.pick(wanted) : device;
  },

  door(view, random) {
    const { lastMet, room, doors, teammates } = view;
    if (lastMet !== undefined && lastMet !== room) return view.doorTowards(lastMet);
    const toEmptyRooms = doors.filter((to) => teammates.every((mate) => mate.room !== to));
    const options = toEmptyRooms.length > 0 ? toEmptyRooms : doors;
    return doors.indexOf(random.pick(options));
  },

  turnBack({ wanted, device }, random) {
    const isDeviceUseless = !wanted.includes(device);
    return isDeviceUseless || random.draw(100) < 15;
  },
});
