/** A rate limit: so much at once, and after that only as fast as it fills. */
export class TokenBucket {
  readonly #most: number;
  readonly #perSecond: number;
  /** When it will be full again, in seconds. */
  #fullAt = 0;

  constructor(most: number, perSecond: number) {
    this.#most = most;
    this.#perSecond = perSecond;
  }

  get isFull(): boolean {
    return this.#fullAt <= performance.now() / 1000;
  }

  /** Says whether there was enough. If not, nothing is taken. */
  take(amount: number = 1): boolean {
    const now = performance.now() / 1000;
    const used = Math.max(this.#fullAt - now, 0) * this.#perSecond + amount;
    if (used > this.#most) return false;
    this.#fullAt = now + used / this.#perSecond;
    return true;
  }
}
