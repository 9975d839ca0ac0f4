const FIELDS = 3;
const FIRST_SLOTS = 1 << 8;
const MOST_SLOTS = 1 << 22;
const UNKNOWN = -1;

/** Positions from which no line succeeds, by their hashes. It grows to a limit, and then forgets those that were cheapest to find. */
export class DeadEnds {
  /** Both halves of a hash, and one more than the moves that were left. A hash has two slots to choose from. */
  #slots = new Int32Array(FIELDS * FIRST_SLOTS);
  #mask = FIRST_SLOTS - 1;
  #noted = 0;

  /** The most moves with which a position was found dead, or -1. */
  movesAt(low: number, high: number): number {
    const slots = this.#slots;
    const at = this.#slotOf(low, high);
    return slots[at] === low && slots[at + 1] === high ? slots[at + 2]! - 1 : UNKNOWN;
  }

  note(low: number, high: number, moves: number): void {
    if (this.#mask < MOST_SLOTS - 1 && 2 * ++this.#noted > this.#mask) this.#grow();
    this.#write(low, high, moves + 1);
  }

  /** The slot that holds a hash, or else the one that it would take. */
  #slotOf(low: number, high: number): number {
    const slots = this.#slots;
    const first = FIELDS * (low & this.#mask);
    const second = FIELDS * ((low & this.#mask) ^ 1);
    if (slots[first] === low && slots[first + 1] === high) return first;
    if (slots[second] === low && slots[second + 1] === high) return second;
    return slots[first + 2]! <= slots[second + 2]! ? first : second;
  }

  #write(low: number, high: number, worth: number): void {
    const at = this.#slotOf(low, high);
    this.#slots[at] = low;
    this.#slots[at + 1] = high;
    this.#slots[at + 2] = worth;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(4 * old.length);
    this.#mask = this.#slots.length / FIELDS - 1;
    for (let at = 0; at < old.length; at += FIELDS)
      if (old[at + 2] !== 0) this.#write(old[at]!, old[at + 1]!, old[at + 2]!);
  }
}
