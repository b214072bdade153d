// The interval of a mean is Student's t interval, which is exact for a bell curve and right for
// anything else once there are runs enough. Until then it fails in one way: the rare large values
// that make up much of the mean have not come yet, so the mean is too low and the deviation too
// small, both at once. The interval therefore reaches further in the two cases where that is likely.
//
// - The values are lopsided. A tail that has shown a few large values is taken to hold more.
// - There are so few values that a tail could not have shown.
//
// Neither counts for long: on a bell curve the interval is Student's from about 15 runs on. The two
// constants were set by simulation, to hold 90% of the time on log-normal and Pareto tails.
import type { Reach, Sample } from "./interval.ts";
import { t975 } from "./student.ts";

// The interval has room for this many more runs as far out as the long tail is longer than the other.
const TAIL_RUNS = 12;

// It reaches at least this many times the values' range, divided by the cube of their count.
const FEW_RUNS_RANGES = 500;

/** Half the width of Student's interval. It needs two values. */
export function studentMargin({ count, sd }: Sample): number {
  return sd * (t975(count - 1) / Math.sqrt(count));
}

/**
 * The reach of a mean's interval. Values that all agree give none: they show that another value is
 * rare, and nothing of how far off it would be.
 */
export function meanReach(sample: Sample): Reach | undefined {
  const { count, mean, min, max } = sample;
  if (min === max) return undefined;
  // How far one more run at each extreme would move the mean. Dividing first cannot overflow.
  const up = max / count - mean / count;
  const down = mean / count - min / count;
  const least = Math.max(studentMargin(sample), (up + down) * (FEW_RUNS_RANGES / count ** 2));
  if (Number.isNaN(least)) return undefined;
  return {
    below: Math.max(least, TAIL_RUNS * (down - up)),
    above: Math.max(least, TAIL_RUNS * (up - down)),
  };
}
