import { lowestBit } from '../../../base/bits.ts';
import { pieceCode, pieceFromCode } from '../../../rules/core/codes.ts';
import { isPawn } from '../../../rules/pieces.ts';
import { backedUp, DRAW, ILLEGAL } from '../codes.ts';
import { clearRow, rowWhere } from './bits.ts';
import { Exit } from './exit.ts';
import type { RowSet } from './row-set.ts';
import type { Site } from './site.ts';
import type { Ways } from './ways.ts';

/** Above any loss's code. */
const DRAWN = 2 ** 16;

/** Ranks what an exit is worth: none, quick losses, slow ones, a draw, slow wins, quick ones. */
const rankOf = (code: number): number => (code === DRAW ? DRAWN : code & 1 ? 2 * DRAWN - code : code);
const codeOf = (rank: number): number => (rank === DRAWN ? DRAW : rank > DRAWN ? 2 * DRAWN - rank : rank);

/** By the entry that the exit leads to. */
const RANKS = new Int32Array(DRAWN).map((_, after) => (after === ILLEGAL ? 0 : rankOf(backedUp(after))));

/** One piece taking another. */
interface Capture {
  readonly victim: number;
  readonly plain: readonly Exit[];
  /** On a cell where the captor promotes. */
  readonly promoting: readonly Exit[];
}

/** The ways in which one piece can leave the table. */
interface Leaver {
  readonly slot: number;
  readonly lastRank: Int32Array;
  readonly capturing: Ways;
  readonly captures: readonly Capture[];
  readonly advancing: Ways | undefined;
  readonly promotions: readonly Exit[];
}

function leaverOf({ tablebase, cursor, passage }: Site, slot: number): Leaver {
  const { rules } = tablebase;
  const { pieces, cells } = cursor.indexing;
  const piece = pieceFromCode(pieces[slot]!);
  const promoted = isPawn(piece) ? rules.promotions.map((kind) => pieceCode({ ...piece, kind })) : [];
  const arriving = (on: number, code: number): Exit =>
    new Exit(tablebase, pieces[slot]!, pieces.with(slot, 0).with(on, code));
  const capturing = passage.waysOf(slot, 'capturing', slot === cursor.lane);
  const captures = Array.from(pieces).flatMap((prey, victim): Capture[] => {
    const capture = rules.capture(piece, pieceFromCode(prey));
    if (victim === slot || capture === 'barred' || capturing.ends.length === 0) return [];
    const plain = [arriving(victim, capture === 'plain' ? pieces[slot]! : 0)];
    return [{ victim, plain, promoting: capture === 'plain' ? promoted.map((code) => arriving(victim, code)) : plain }];
  });
  return {
    slot,
    lastRank: rowWhere(cells, (cell) => isPawn(piece) && rules.promotes(piece.player, cell)),
    capturing,
    captures,
    advancing: isPawn(piece) ? passage.waysOf(slot, 'promoting', false) : undefined,
    promotions: promoted.map((code) => arriving(slot, code)),
  };
}

/** Finds what each entry's best capture or promotion is worth. */
export class Exits {
  readonly #site: Site;
  readonly #due: RowSet;
  /** For each side. */
  readonly #leavers: readonly (readonly Leaver[])[];
  /** The lanes with a legal exit, and the rank of the best in each. */
  readonly #found: Int32Array;
  readonly #best: Int32Array;

  constructor(site: Site, due: RowSet) {
    this.#site = site;
    this.#due = due;
    this.#leavers = site.armies.map((army) => army.map((slot) => leaverOf(site, slot)));
    this.#found = site.cursor.newRow();
    this.#best = new Int32Array(site.cursor.indexing.cells);
  }

  /** For the legal lanes of the cursor's row. */
  mark(legal: Int32Array): void {
    const { draft, cursor, passage } = this.#site;
    const found = this.#found;
    const leavers = this.#leavers[cursor.side]!;
    clearRow(found);
    for (const leaver of leavers)
      for (const capture of leaver.captures)
        this.#capture(leaver, capture, passage.aim(leaver.capturing, leaver.slot, capture.victim, legal));
    for (let word = 0; word < found.length; word++) draft.captures[cursor.at + word] = found[word]!;
    for (const { slot, advancing, promotions } of leavers) {
      if (advancing && slot === cursor.lane) this.#promoteLane(advancing, promotions, legal);
      else if (advancing) this.#promote(slot, advancing, promotions, legal);
    }
    this.#record();
  }

  #capture({ lastRank }: Leaver, { victim, plain, promoting }: Capture, lanes: Int32Array): void {
    const { placement, lane } = this.#site.cursor;
    const to = placement[victim]!;
    for (let word = 0; word < lanes.length; word++) {
      const promotes = victim === lane ? lastRank[word]! : -((lastRank[to >> 5]! >>> to) & 1);
      this.#try(plain, word, lanes[word]! & ~promotes);
      this.#try(promoting, word, lanes[word]! & promotes);
    }
  }

  // A promotion onto an occupied cell needs no test, since the smaller table has it as illegal.

  #promote(slot: number, ways: Ways, exits: readonly Exit[], legal: Int32Array): void {
    const { cursor, passage } = this.#site;
    const { placement } = cursor;
    const from = placement[slot]!;
    for (let next = passage.list(ways, slot) - 1; next >= 0; next--) {
      const route = passage.routes[next]!;
      placement[slot] = ways.ends[route]!;
      for (let word = 0; word < legal.length; word++)
        this.#try(exits, word, passage.along(ways, slot, route, word, legal[word]!));
    }
    placement[slot] = from;
  }

  #promoteLane(ways: Ways, exits: readonly Exit[], legal: Int32Array): void {
    const { cursor, passage } = this.#site;
    for (const exit of exits) exit.seek(cursor.placement);
    for (let from = 0; from < ways.cells; from++) {
      if (!(legal[from >> 5]! & (1 << from))) continue;
      for (let route = ways.starts[from * ways.cells]!; route < ways.starts[(from + 1) * ways.cells]!; route++) {
        const to = ways.ends[route]!;
        if (!passage.joins(ways, from, to)) continue;
        for (const exit of exits) this.#found[from >> 5]! |= this.#weigh(from, exit.read(to)) << from;
      }
    }
  }

  #try(exits: readonly Exit[], word: number, lanes: number): void {
    for (let index = 0; lanes !== 0 && index < exits.length; index++) {
      const exit = exits[index]!;
      let legal = 0;
      exit.seek(this.#site.cursor.placement);
      for (let left = lanes; left !== 0; left &= left - 1) {
        const cell = (word << 5) + lowestBit(left);
        legal |= this.#weigh(cell, exit.read(cell)) << cell;
      }
      this.#found[word]! |= legal;
    }
  }

  /** Returns 1 if the exit is legal. */
  #weigh(cell: number, after: number): number {
    const rank = RANKS[after]!;
    this.#best[cell] = Math.max(this.#best[cell]!, rank);
    return -rank >>> 31;
  }

  #record(): void {
    const { draft, cursor } = this.#site;
    const found = this.#found;
    let any = 0;
    for (let word = 0; word < found.length; word++) {
      let safe = 0;
      let due = 0;
      for (let left = found[word]!; left !== 0; left &= left - 1) {
        const cell = (word << 5) + lowestBit(left);
        const rank = this.#best[cell]!;
        this.#best[cell] = 0;
        draft.entries[cursor.entry + cell] = codeOf(rank);
        if (rank >= DRAWN) safe |= 1 << cell;
        if (rank !== DRAWN) due |= 1 << cell;
      }
      draft.safe[cursor.at + word] = safe;
      any |= found[word] = due;
    }
    if (any !== 0) this.#due.add(cursor.task, cursor.row, found);
  }
}
