// The options of what reads stored results: merge, compare, check and report.
import {
  listOption,
  namesOption,
  type Option,
  type Options,
  switchOption,
  textOption,
} from "./option.ts";
import { FORCE, SEED } from "./shared.ts";

/** What can be asked of a merge. */
export interface MergeRequest {
  readonly out?: string;
  readonly force?: boolean;
}

/** What can be asked of a comparison. */
export interface CompareRequest {
  readonly measures?: readonly string[];
  readonly out?: string;
  readonly force?: boolean;
}

/** How logs are read and judged. */
export interface AuditRequest {
  readonly lastGame?: boolean;
  readonly ignore?: readonly string[];
  readonly nameEncoding?: string;
}

/** What can be asked of a check. */
export interface CheckRequest extends AuditRequest {
  readonly each?: boolean;
}

/** What can be asked of a report. */
export interface ReportRequest extends AuditRequest {
  readonly out?: string;
  readonly seed?: number;
  readonly force?: boolean;
}

const IGNORE: Option<readonly string[]> = {
  ...listOption({
    value: "CODE",
    help: "ignore the findings with this code; repeatable",
  }),
  // Spaces separate too, as in the gradebook's own column of codes.
  read: (words) => words.flatMap((word) => word.toLowerCase().match(/[^\s,]+/g) ?? word),
};

const AUDIT_OPTIONS: Options<AuditRequest> = {
  lastGame: switchOption("if classic logs contain several runs, use only the last"),
  ignore: IGNORE,
  nameEncoding: textOption({
    value: "NAME",
    help: "encoding of the file names in an archive that does not use UTF-8, such as gbk or " +
      "shift_jis",
  }),
};

/** The options of a merge. */
export const MERGE_OPTIONS: Options<MergeRequest> = {
  out: textOption({ value: "DIR", help: "the folder to write" }),
  force: FORCE,
};

/** The options of a comparison. */
export const COMPARE_OPTIONS: Options<CompareRequest> = {
  measures: {
    ...namesOption({
      value: "NAME",
      help: "compare only this measure; repeatable",
      isRepeatable: true,
    }),
    flag: "measure",
  },
  out: textOption({
    value: "FILE.html",
    help: "also write a page of charts, or - for standard output",
  }),
  force: FORCE,
};

/** The options of a check. */
export const CHECK_OPTIONS: Options<CheckRequest> = {
  each: switchOption("treat PATH as a class, and give each student a verdict"),
  ...AUDIT_OPTIONS,
};

/** The options of a report. */
export const REPORT_OPTIONS: Options<ReportRequest> = {
  out: textOption({ value: "FILE.html", help: "the page to write, or - for standard output" }),
  seed: { ...SEED, help: "the run to replay, if the log has several (default: the first)" },
  ...AUDIT_OPTIONS,
  force: FORCE,
};
