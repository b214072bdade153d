const DIGIT_BITS = 18n, DIGIT = 2 ** 18;

// A term adds less than 2^38 to a column, so this many terms keep every column below 2^53.
const TERMS_A_CARRY = 2 ** 14;

/**
 * An exact sum of products of safe integers. A BigInt for each term would be an allocation for
 * each run, so terms are multiplied out in base 2^18 and added up in doubles.
 */
export class ExactSum {
  readonly #columns = new Float64Array(5);
  #terms = 0;
  #carried = 0n;

  /** The sum so far. */
  get value(): bigint {
    return this.#carried +
      this.#columns.reduceRight((sum, column) => (sum << DIGIT_BITS) + BigInt(column), 0n);
  }

  /** Adds `a * b`. */
  add(a: number, b: number): void {
    for (let i = 0, restA = a; restA !== 0; i++, restA = Math.trunc(restA / DIGIT)) {
      for (let j = 0, restB = b; restB !== 0; j++, restB = Math.trunc(restB / DIGIT)) {
        this.#columns[i + j] += (restA % DIGIT) * (restB % DIGIT);
      }
    }
    if (++this.#terms < TERMS_A_CARRY) return;
    this.#carried = this.value;
    this.#columns.fill(0);
    this.#terms = 0;
  }
}
