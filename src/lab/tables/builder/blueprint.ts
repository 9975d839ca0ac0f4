import { oncePer } from '../../../base/collections.ts';
import { range, sum } from '../../../base/numbers.ts';
import { ownerOf, pieceCode, pieceFromCode, PLAYER_SHIFT } from '../../../rules/core/codes.ts';
import { isKing, isPawn, isPawnlike } from '../../../rules/pieces.ts';
import type { Rules } from '../../../rules/rules.ts';
import type { Classes } from '../classes.ts';
import { isCounted } from '../counting.ts';
import type { Indexing } from '../indexing.ts';
import { hasPassing, materialOf, type Material } from '../material.ts';
import type { Table } from '../table.ts';
import type { Tablebase } from '../tablebase.ts';
import type { Address, Layout } from './layout.ts';
import { offersOf } from './passing.ts';
import { rowWhere, widthOf } from './rows.ts';
import { waysOf, type Wanted, type Ways } from './ways.ts';

const picksOf = oncePer(({ images }: Classes) => ({
  bits: new Uint8Array(images.map((cell) => 1 << (cell & 7))),
  bytes: new Uint8Array(images.map((cell) => cell >> 3)),
}));

/** Lays out what the loops need to know of a table's pieces, and of the smaller tables that they can lead to. */
export class Blueprint {
  readonly indexing: Indexing;
  /** The smaller tables, by the numbers that the loops know them by. */
  readonly smaller: Table[] = [];
  /** The most routes that any piece has from one cell, or to it. */
  mostRoutes = 0;
  hasGuards = false;

  readonly #tablebase: Tablebase;
  readonly #rules: Rules;
  readonly #layout: Layout;
  readonly #material: Material;
  /** There are pawns on the board, and they cast shadows. */
  readonly #shadows: boolean;

  constructor(tablebase: Tablebase, material: Material, layout: Layout) {
    this.indexing = tablebase.indexingOf(material);
    this.#tablebase = tablebase;
    this.#rules = tablebase.rules;
    this.#layout = layout;
    this.#material = material;
    this.#shadows = Boolean(tablebase.rules.shadows) && material.some(isPawn);
  }

  get mostLinks(): number {
    return sum(range(this.indexing.anchors).map((slot) => this.#waysOf(slot, 'quiet', false).most));
  }

  /** The fields of the loops' `Blueprint` that never change. */
  lay(): Record<string, number | boolean> {
    const { pieces, cells, classes } = this.indexing;
    const layout = this.#layout;
    const width = widthOf(cells);
    return {
      armies: layout.span([this.#army(0), this.#army(1)]),
      cells,
      everywhere: this.#row(() => true),
      imageBits: layout.span(picksOf(classes).bits),
      imageBytes: layout.span(picksOf(classes).bytes),
      men: layout.span(range(pieces.length).map((slot) => this.#man(slot))),
      numbering: this.#numbering(this.indexing),
      shades: layout.span(pieces.map((code) => (this.#shadows && isPawn(pieceFromCode(code)) ? width : 0))),
      stalemateLoses: !this.#rules.traits.stalemateDraws,
      width,
    };
  }

  #row(test: (cell: number) => boolean): Address {
    return this.#layout.span(rowWhere(this.indexing.cells, test));
  }

  #numbering(indexing: Indexing): Address {
    const layout = this.#layout;
    return layout.once(indexing, ({ anchors, blocks, classes, order, rooms, rows, rowSteps }) =>
      layout.record({
        ...layout.spans(classes),
        anchors,
        blocks,
        digits: layout.span(rooms.map(({ digits }) => layout.span(digits))),
        lane: rooms.length - 1,
        order,
        rooms: layout.span(rooms.map(({ cells }) => layout.span(cells))),
        rowSteps: layout.span(rowSteps),
        rows,
      }),
    );
  }

  #army(side: number): Address {
    const { pieces, anchors } = this.indexing;
    const layout = this.#layout;
    const lane = pieces.length - 1;
    const slots = range(pieces.length).filter((slot) => ownerOf(pieces[slot]!) === side);
    return layout.record({
      anchors: layout.span(slots.filter((slot) => slot < anchors)),
      hasLane: slots.includes(lane),
      king: slots.find((slot) => isKing(pieceFromCode(pieces[slot]!))) ?? -1,
      middles: layout.span(slots.filter((slot) => slot >= anchors && slot < lane)),
      offers: hasPassing(this.#material) && layout.span(offersOf(this.#rules, side)),
      pawns: layout.span(slots.filter((slot) => isPawnlike(this.#rules, pieceFromCode(pieces[slot]!)))),
      slots: layout.span(slots),
    });
  }

  #waysOf(slot: number, purpose: Wanted['purpose'], backwards: boolean): Ways {
    const piece = pieceFromCode(this.indexing.pieces[slot]!);
    return waysOf(this.#rules, { piece, purpose, backwards, shadows: this.#shadows });
  }

  #ways(slot: number, purpose: Wanted['purpose'], backwards: boolean): Address {
    const layout = this.#layout;
    return layout.once(this.#waysOf(slot, purpose, backwards), ({ most, stride, unusual, guards, ...arrays }) => {
      this.mostRoutes = Math.max(this.mostRoutes, most);
      this.hasGuards ||= guards.length > 0;
      return layout.record({
        ...layout.spans(arrays),
        guards: unusual && layout.span(arrays.ends.map((_, route) => (guards[route] ? layout.span(guards[route]) : 0))),
        stride,
        unusual,
      });
    });
  }

  #man(slot: number): Address {
    const { pieces, anchors } = this.indexing;
    const [rules, layout] = [this.#rules, this.#layout];
    const piece = pieceFromCode(pieces[slot]!);
    const isLane = slot === pieces.length - 1;
    const mayPromote = isPawnlike(rules, piece);
    const promoted = mayPromote ? rules.promotions.map((kind) => pieceCode({ ...piece, kind })) : [];
    const arriving = (on: number, codes: readonly number[]): Address =>
      layout.span(codes.map((code) => this.#exit(ownerOf(pieces[slot]!), pieces.with(slot, 0).with(on, code))));
    const canCapture = this.#waysOf(slot, 'capturing', isLane).ends.length > 0;
    const captures = Array.from(pieces).flatMap((prey, victim) => {
      const capture = rules.capture(piece, pieceFromCode(prey));
      if (victim === slot || capture === 'barred' || !canCapture) return [];
      const plain = arriving(victim, [capture === 'plain' ? pieces[slot]! : 0]);
      return layout.record({ victim, plain, promoting: capture === 'plain' ? arriving(victim, promoted) : plain });
    });
    return layout.record({
      advancing: mayPromote && this.#ways(slot, 'promoting', false),
      attacking: this.#ways(slot, 'attacking', isLane),
      backwards: slot >= anchors && this.#ways(slot, 'quiet', true),
      captures: layout.span(captures),
      capturing: this.#ways(slot, 'capturing', isLane),
      counted: this.#row(isCounted(rules, piece)),
      ground: this.#row((cell) => rules.mayStand(piece, cell)),
      lastRank: this.#row((cell) => mayPromote && rules.promotes(piece.player, cell)),
      promotions: arriving(slot, promoted),
      quiet: this.#ways(slot, 'quiet', false),
    });
  }

  /** `after` has what stands on each slot's cell after a side's move, or 0. */
  #exit(side: number, after: Int32Array): Address {
    const layout = this.#layout;
    const { sheet, mirror } = this.#tablebase.readerOf(materialOf(Array.from(after.filter(Boolean), pieceFromCode)));
    const swap = mirror ? 1 : 0;
    const left = after.slice();
    const sources = sheet.indexing.pieces.map((piece) => {
      const slot = left.indexOf(piece ^ (swap << PLAYER_SHIFT));
      left[slot] = 0;
      return slot;
    });
    if (!this.smaller.includes(sheet)) this.smaller.push(sheet);
    return layout.record({
      first: ((1 - side) ^ swap) * sheet.indexing.size,
      lane: sources.indexOf(after.length - 1),
      mirror: layout.span(mirror ?? range(this.indexing.cells)),
      numbering: this.#numbering(sheet.indexing),
      sources: layout.span(sources),
      table: this.smaller.indexOf(sheet),
    });
  }
}
