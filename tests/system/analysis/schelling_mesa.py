"""Schelling's model in Mesa. Prints, for each step, the mean share of happy agents and its error."""
import json
import statistics

from mesa import Model
from mesa.discrete_space import CellAgent, OrthogonalMooreGrid

SIZE, AGENTS, WANTED, STEPS, RUNS = 40, 1000, 3, 20, 60


class Resident(CellAgent):
    def step(self):
        alike = sum(other.group == self.group for other in self.cell.neighborhood.agents)
        self.is_happy = alike >= WANTED
        if not self.is_happy:
            self.cell = self.model.grid.select_random_empty_cell()


def play(seed):
    model = Model(rng=seed)
    model.grid = OrthogonalMooreGrid((SIZE, SIZE), capacity=1, random=model.random)
    for number, cell in enumerate(model.random.sample(list(model.grid.all_cells), AGENTS)):
        resident = Resident(model)
        resident.cell, resident.group = cell, number % 2
    for _ in range(STEPS):
        model.agents.shuffle_do("step")
        yield sum(resident.is_happy for resident in model.agents) / AGENTS


steps = zip(*(list(play(seed)) for seed in range(RUNS)))
print(json.dumps([[statistics.mean(s), statistics.stdev(s) / RUNS**0.5] for s in steps]))
