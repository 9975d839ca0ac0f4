/** Keeps the highest scoring of the things offered to it. */
export class Shortlist<Item extends { readonly score: number }> {
  /** Nothing has been turned away. */
  whole = true;

  readonly #room: number;
  readonly #items: Item[] = [];
  #floor = -Infinity;

  constructor(room: number) {
    this.#room = room;
  }

  /** Asked first, so that an item is not made only to be dropped. */
  admits(score: number): boolean {
    return score > this.#floor;
  }

  add(item: Item): void {
    if (this.#items.push(item) >= 2 * this.#room) this.best();
  }

  /** From the highest. */
  best(): Item[] {
    const items = this.#items;
    items.sort((a, b) => b.score - a.score);
    if (items.length > this.#room) {
      items.length = this.#room;
      this.#floor = items.at(-1)!.score;
      this.whole = false;
    }
    return items;
  }
}
