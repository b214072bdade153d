/** The doors of the default house. Rooms are numbered as they first appear. */
export const WILLOW_HOUSE: readonly { from: string; to: string }[] = [
  { from: "Van", to: "Hallway" },
  { from: "Hallway", to: "Master Bedroom" },
  { from: "Hallway", to: "Boy's Bedroom" },
  { from: "Hallway", to: "Bathroom" },
  { from: "Hallway", to: "Basement" },
  { from: "Basement", to: "Basement Hallway" },
  { from: "Basement Hallway", to: "Right Storage Room" },
  { from: "Basement Hallway", to: "Left Storage Room" },
  { from: "Hallway", to: "Kitchen" },
  { from: "Kitchen", to: "Living Room" },
  { from: "Kitchen", to: "Garage" },
  { from: "Garage", to: "Utility Room" },
];
