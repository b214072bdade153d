import { Stream } from "../stream.ts";

/**
 * A stream that keeps a hash of the outcomes drawn from it, by which a search tells rolls apart.
 * Fractions are left out: no two are alike, so the search would never see one roll twice.
 */
export class Dice extends Stream {
  roll = 0;
  /** Whether anything has been drawn. Every other kind of draw is made of the first two here. */
  hasDrawn = false;

  override float(): number {
    this.hasDrawn = true;
    return super.float();
  }

  override draw(n: number): number {
    this.hasDrawn = true;
    return this.#note(this.roll, super.draw(n));
  }

  override chance(p: number): boolean {
    return this.#note(this.roll, Number(super.chance(p))) === 1;
  }

  override poisson(mean: number): number {
    return this.#note(this.roll, super.poisson(mean));
  }

  override binomial(n: number, p: number): number {
    return this.#note(this.roll, super.binomial(n, p));
  }

  override weighted<T>(items: ArrayLike<T>, weights: ArrayLike<number>): T {
    const positions = Array.from(weights, (_, i) => i);
    return items[this.#note(this.roll, super.weighted(positions, weights))];
  }

  /** Returns an outcome. `before` is the hash from before it was drawn, which may have drawn others. */
  #note(before: number, outcome: number): number {
    this.roll = Math.imul(before, 1_021) + outcome + 1 & 0x3fffffff;
    return outcome;
  }
}
