/** A part of the source, and the tests that must notice a fault in it. All paths are globs. */
export interface Area {
  readonly source: string[];
  /** Never the golden tests: a snapshot notices any change, and so says nothing of the rules. */
  readonly tests: string[];
  /** The least share of faults to be caught. Some change nothing that shows, so it is below 1. */
  readonly floor: number;
  /** Builds the files that the tests load in place of the source, by path. */
  readonly build?: () => Promise<Record<string, Uint8Array>>;
}

/** The files of a game or a question that only put things into words, or into a picture. */
export const WORDING = "lib/{games,questions}/*/{,plain/}{ask_team,frame,text_view,words}.ts";

const EVERY_GAME = [
  "tests/engine/rules_test.ts",
  "tests/input/*_test.ts",
  "tests/games/*_test.ts",
  "tests/cli/new/copies_test.ts",
];

/** A game's kernel in AssemblyScript, with any shared source that its tests are to cover too. */
function kernelOf(game, shared: string[] = []): Area {
  return {
    source: [`lib/games/${game}/kernel/**/*.ts`, ...shared],
    tests: [`tests/games/${game}/kernel_test.ts`],
    floor: 0.8,
    build: async () =>
      (await import("../../scripts/generate/kernel.ts")).generateKernel(game, { isQuick: true }),
  };
}

export const AREAS: Record<string, Area> = {
  streams: {
    source: ["lib/engine/{stream,distributions}.ts"],
    tests: ["tests/engine/{stream,distributions}_test.ts"],
    floor: 0.8,
  },
  arithmetic: {
    source: ["lib/engine/math/*.ts", "lib/plugins/arithmetic/*.ts"],
    tests: ["tests/engine/math_test.ts", "tests/plugins/{arithmetic,rewrite}_test.ts"],
    floor: 0.7,
  },
  helpers: {
    source: ["lib/engine/{event_queue,neighbours,network,random_networks,space}.ts"],
    tests: [
      "tests/engine/{event_queue,neighbours,network,space}_test.ts",
      "tests/plugins/slips_test.ts",
    ],
    floor: 0.8,
  },
  continents: {
    source: ["lib/games/continents/{,plain/}*.ts"],
    tests: ["tests/games/continents/*_test.ts", ...EVERY_GAME],
    floor: 0.8,
  },
  collect: {
    source: ["lib/games/collect/{,plain/}*.ts"],
    tests: ["tests/games/collect/*_test.ts", ...EVERY_GAME],
    floor: 0.8,
  },
  haunt: {
    source: ["lib/games/haunt/{,plain/}*.ts"],
    tests: ["tests/games/haunt/*_test.ts", ...EVERY_GAME],
    floor: 0.8,
  },
  "continents-kernel": kernelOf("continents"),
  "collect-kernel": kernelOf("collect"),
  "haunt-kernel": kernelOf("haunt", ["lib/engine/assembly/*.ts"]),
  statistics: {
    source: ["lib/statistics/*.ts", "lib/experiments/{comparisons,summary}.ts"],
    tests: [
      "tests/statistics/*_test.ts",
      "tests/batch/{reals,summary*}_test.ts",
      "tests/questions/{effects,tournament}_test.ts",
      "tests/report/sweep_numbers_test.ts",
    ],
    floor: 0.8,
  },
  folders: {
    source: ["lib/batch/folder/**/*.ts"],
    tests: ["tests/batch/**/{folder*,folder/*,merge}_test.ts", "tests/stored_results_test.ts"],
    floor: 0.8,
  },
  compare: {
    source: ["lib/{batch,experiments}/compare/*.ts"],
    tests: ["tests/compare/*_test.ts"],
    floor: 0.8,
  },
  logs: {
    source: [
      "lib/log/*.ts",
      "lib/input/log/*.ts",
      "lib/input/{decode,header,line_reader,spelling,split_row,table_reader}.ts",
    ],
    tests: [
      "tests/log/*_test.ts",
      "tests/input/*_test.ts",
      "tests/check/events/*_test.ts",
      "tests/threads/log_test.ts",
    ],
    floor: 0.7,
  },
  threads: {
    source: ["lib/threads/**/*.ts", "lib/drivers/**/*.ts", "lib/games/*/threads/*.ts"],
    tests: ["tests/threads/**/*_test.ts"],
    floor: 0.8,
  },
  questions: {
    source: ["lib/questions/**/*.ts"],
    tests: [
      "tests/questions/*_test.ts",
      "tests/report/questions_test.ts",
      "tests/cli/questions/*_test.ts",
    ],
    floor: 0.7,
  },
  turns: {
    source: ["lib/{engine,page,play}/turns/*.ts", "lib/engine/settings.ts"],
    tests: ["tests/turns/*_test.ts", "tests/plugins/abilities_test.ts"],
    floor: 0.6,
  },
  plugins: {
    source: ["lib/plugins/*.ts"],
    tests: ["tests/{plugins,turns}/*_test.ts", "tests/batch/probes_test.ts"],
    floor: 0.6,
  },
};
