"""The default haunt written the usual way in Mesa 3, under batch_run.

    python haunt_mesa.py RUNS

Its agents draw from lockstep's streams in place of the model's generator, so that the benchmark
can check that both played the same games. It prints the same line as haunt.c.
"""

import sys

import mesa
import networkx as nx
from mesa.space import NetworkGrid

EMF, ORBS, RADIO, TEMP, PRINTS, WRITING, INFRARED = range(7)
GHOST_TYPES = [
    (ORBS, PRINTS, INFRARED), (RADIO, PRINTS, WRITING), (RADIO, WRITING, INFRARED),
    (EMF, PRINTS, INFRARED), (ORBS, TEMP, PRINTS), (EMF, TEMP, PRINTS), (ORBS, RADIO, WRITING),
    (RADIO, TEMP, WRITING), (EMF, PRINTS, WRITING), (EMF, ORBS, PRINTS), (EMF, TEMP, INFRARED),
    (ORBS, RADIO, TEMP), (RADIO, PRINTS, INFRARED), (TEMP, PRINTS, WRITING), (EMF, ORBS, INFRARED),
    (ORBS, TEMP, WRITING), (EMF, TEMP, WRITING), (EMF, RADIO, WRITING), (ORBS, WRITING, INFRARED),
    (RADIO, TEMP, PRINTS), (EMF, RADIO, TEMP), (EMF, RADIO, INFRARED), (ORBS, RADIO, INFRARED),
    (ORBS, TEMP, INFRARED),
]
DOORS = [(0, 1), (1, 2), (1, 3), (1, 4), (1, 5), (5, 6), (6, 7), (6, 8), (1, 9), (9, 10), (9, 11),
         (11, 12)]
VAN, HUNTERS, LIMIT, GIVE_UP = 0, 4, 15, 10  # Five entities never fill a room for eight.
U32, U64 = 2**32 - 1, 2**64 - 1


class Stream:
    def __init__(self, seed: int, index: int) -> None:
        w, h = [seed & U32, seed >> 32, 3, index], 0
        for i in range(8):
            h = (h + w[i % 4] + 0x9E3779B9) & U32
            h = (h ^ h >> 16) * 0x85EBCA6B & U32
            h = (h ^ h >> 13) * 0xC2B2AE35 & U32
            w[i % 4] = h = h ^ h >> 16
        self.s0, self.s1 = w[0] << 32 | w[1], w[2] << 32 | w[3]

    def draw(self, n: int) -> int:
        s0, x = self.s0, self.s0 ^ self.s1
        u = (s0 + self.s1) & U32
        self.s0 = ((s0 << 24 | s0 >> 40) ^ x ^ x << 16) & U64
        self.s1 = (x << 37 | x >> 27) & U64
        return u * n >> 32


class Entity(mesa.Agent):
    def __init__(self, model: "Haunt", stream: Stream, room: int) -> None:
        super().__init__(model)
        self.stream, self.boredom = stream, 0
        model.grid.place_agent(self, room)

    def pick_door(self) -> int:
        doors = self.model.grid.get_neighborhood(self.pos)
        return doors[self.stream.draw(len(doors))]

    def leave(self) -> None:
        self.model.grid.remove_agent(self)
        self.remove()


class Ghost(Entity):
    def step(self) -> None:
        model = self.model
        has_company = len(model.grid.get_cell_list_contents([self.pos])) > 1
        self.boredom = 0 if has_company else self.boredom + 1
        action = self.stream.draw(2 if has_company else 3)
        if self.boredom >= LIMIT:
            self.leave()
        elif action == 1:
            model.clues[self.pos].add(model.kinds[self.stream.draw(3)])
        elif action == 2:
            model.grid.move_agent(self, self.pick_door())


class Hunter(Entity):
    def __init__(self, model: "Haunt", stream: Stream, device: int) -> None:
        super().__init__(model, stream, VAN)
        self.device, self.fear, self.returning, self.trail = device, 0, False, []

    def step(self) -> None:
        model, room = self.model, self.pos
        if room == model.ghost.pos:
            self.fear, self.boredom = self.fear + 1, 0
        else:
            self.boredom += 1
        if room == VAN:
            if self.returning or self.trail:
                other = self.stream.draw(6)
                self.device = other + (other >= self.device)
            self.returning, self.trail = False, []
        if (room == VAN and model.solved) or max(self.fear, self.boredom) >= LIMIT:
            return self.leave()
        exploring = not self.returning
        door = self.pick_door() if exploring else None
        turns_back = exploring and room != VAN and self.stream.draw(100) < GIVE_UP
        if self.device in model.clues[room]:
            model.clues[room].remove(self.device)
            model.case_file.add(self.device)
            model.solved, turns_back = len(model.case_file) == 3, True
        self.returning |= turns_back and room != VAN
        if not self.returning:
            self.trail.append(room)
        model.grid.move_agent(self, self.trail.pop() if self.returning else door)


class Haunt(mesa.Model):
    def __init__(self, run: int, rng: object = None) -> None:
        super().__init__(rng=run)
        setup = Stream(run, 0)
        self.grid = NetworkGrid(nx.Graph(DOORS))
        self.clues = {room: set() for room in self.grid.G}
        self.case_file, self.solved, self.ticks = set(), False, 0
        self.kinds = GHOST_TYPES[setup.draw(24)]
        self.ghost = Ghost(self, Stream(run, 1), 1 + setup.draw(12))
        for i in range(HUNTERS):
            Hunter(self, Stream(run, 2 + i), setup.draw(7))
        self.datacollector = mesa.DataCollector({"solved": "solved", "ticks": "ticks"})

    def step(self) -> None:
        self.ticks += 1
        self.agents.do("step")
        self.running = len(self.agents) > 0
        self.datacollector.collect(self)


if __name__ == "__main__":
    rows = mesa.batch_run(
        Haunt, {"run": range(int(sys.argv[1]))}, max_steps=10**6, display_progress=False
    )
    solved, ticks = (sum(row[name] for row in rows) for name in ("solved", "ticks"))
    print(f"runs={len(rows)} solved={solved} ticks={ticks}")
