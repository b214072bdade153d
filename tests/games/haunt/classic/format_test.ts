import assert from "node:assert/strict";
import { isClassicFileName } from "../../../../lib/engine/classic.ts";
import { classicSink, classicText } from "../../../../lib/games/haunt/classic/format.ts";

const ghost = { role: "ghost", id: 68057, place: "Kitchen", boredom: 2 };
const hunter = { role: "hunter", id: 7, place: "Van", device: "emf", boredom: 1, fear: 3 };

Deno.test("classicSink writes each action as the C programs do, at the event log's times", () => {
  const rows: string[] = [];
  const sink = classicSink((name, row) => rows.push(`${name} ${row}`), { startMs: 5000 });
  sink({ role: "game", action: "start", detail: "{}" }, 0);
  sink({ ...ghost, action: "appear", detail: "oni" }, 0);
  sink({ ...hunter, action: "enter", detail: 'Doe, "JJ"' }, 0);
  sink({ ...ghost, action: "idle" }, 1);
  sink({ ...hunter, action: "wait", to_place: "Hallway" }, 1);
  sink({ ...ghost, action: "haunt", detail: "temp" }, 1);
  sink({ ...ghost, action: "move", to_place: "Garage" }, 2);
  sink({ ...hunter, action: "arrive" }, 2);
  sink({ ...hunter, action: "swap", detail: "orbs->emf" }, 2);
  sink({ ...hunter, action: "collect", detail: "emf" }, 2);
  sink({ ...hunter, action: "return" }, 2);
  sink({ ...hunter, action: "move", to_place: "=Hall" }, 2);
  sink({ ...hunter, action: "leave", detail: "afraid" }, 3);
  sink({ ...ghost, action: "leave" }, 3);
  sink({ role: "game", action: "end", detail: "{}" }, 3);
  assert.deepEqual(rows, [
    "log_68057.csv 5001,ghost,68057,Kitchen,,2,0,INIT,oni\n",
    'log_7.csv 5002,hunter,7,Van,emf,1,3,INIT,Doe, "JJ"\n',
    "log_68057.csv 6000,ghost,68057,Kitchen,,2,0,IDLE,\n",
    "log_68057.csv 6002,ghost,68057,Kitchen,,2,0,EVIDENCE,temp\n",
    "log_68057.csv 7000,ghost,68057,Kitchen,,2,0,MOVE,Garage\n",
    "log_7.csv 7001,hunter,7,Van,emf,1,3,RETURN_COMPLETE,complete\n",
    "log_7.csv 7002,hunter,7,,emf,1,3,SWAP,orbs->emf\n",
    "log_7.csv 7003,hunter,7,Van,emf,1,3,EVIDENCE,emf\n",
    "log_7.csv 7004,hunter,7,Van,emf,1,3,RETURN_START,start\n",
    "log_7.csv 7005,hunter,7,Van,emf,1,3,MOVE,'=Hall\n",
    "log_7.csv 8000,hunter,7,Van,emf,1,3,EXIT,afraid\n",
    "log_68057.csv 8001,ghost,68057,Kitchen,,2,0,EXIT,\n",
  ]);
});

Deno.test("classicText keeps a name on one line, and from being a formula", () => {
  assert.deepEqual(
    ["a\r\nb\nc\rd", "=1+1", "\rx", "Zoë"].map(classicText),
    ["a b c d", "'=1+1", "' x", "Zoë"],
  );
});

Deno.test("classicText lets no cell that a spreadsheet makes of a name be a formula", () => {
  assert.deepEqual(
    ["x,=1+1", "x;@a\t-1", '"=1+1"', 'x,"+1"', "x,\n=1", "Doe, Jo-Ann"].map(classicText),
    ["x,'=1+1", "x;'@a\t'-1", `'"=1+1"`, `x,'"+1"`, "x,' =1", "Doe, Jo-Ann"],
  );
});

Deno.test("isClassicFileName takes log_<id>.csv and nothing like it", () => {
  const names = ["log_0.csv", "log_68057.csv", "log_1.csv.partial", "log_x.csv", "blog_1.csv"];
  assert.deepEqual(names.filter(isClassicFileName), ["log_0.csv", "log_68057.csv"]);
});
