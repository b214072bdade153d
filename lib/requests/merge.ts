// Joins the shards of a batch, or batches of adjacent seeds.
import { refuseAnswers } from "../batch/answers.ts";
import { filesOf } from "../batch/folder/layout.ts";
import { mergeFolders } from "../batch/folder/merge.ts";
import { InputError } from "../engine/errors.ts";
import type { Experiment } from "../experiments/experiment.ts";
import type { Summary } from "../experiments/summary.ts";
import type { Options } from "../options/option.ts";
import { MERGE_OPTIONS, type MergeRequest } from "../options/results.ts";
import { checkPaths, checkRequest } from "./check_request.ts";
import type { Request } from "./prepare.ts";

/** What came of a merge. */
export interface Merged {
  readonly experiment: Experiment;
  readonly summary: Summary;
  readonly written: readonly string[];
}

/** Writes the folder of one batch over all these. */
export async function mergeBatches(
  folders: readonly string[],
  request: MergeRequest & Pick<Request, "signal">,
): Promise<Merged> {
  checkRequest(request, MERGE_OPTIONS as Options, { shared: ["signal"] });
  checkPaths(folders, "The folders");
  const { out, force, signal } = request;
  if (folders.length === 0 || out === undefined) {
    throw new InputError((names) =>
      `merge needs the folders to join, and ${names.of("out")}: ` +
      names.either('merge(["a", "b"], { out: "results" })', "merge shards/* --out results")
    );
  }
  signal?.throwIfAborted();
  refuseAnswers(out, "merge");
  const existing = force ? "replace" : "refuse";
  const { experiment, summary } = await mergeFolders(folders, { out, existing, signal });
  return { experiment, summary, written: filesOf(out, experiment) };
}
