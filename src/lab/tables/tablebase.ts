import { minBy, remembered } from '../../base/collections.ts';
import { InputError } from '../../base/errors.ts';
import { mean, sum } from '../../base/numbers.ts';
import type { Permutation } from '../../geometry/automorphisms.ts';
import type { State } from '../../rules/core/state.ts';
import { isKing, type PieceKind } from '../../rules/pieces.ts';
import type { Rules } from '../../rules/rules.ts';
import type { Setup } from '../../rules/setup.ts';
import { symmetriesByKind, type Symmetry } from '../../rules/symmetry.ts';
import { refuseFor, whyNoTableFor, whyNoTables } from '../requirements.ts';
import { bytesFor } from './builder/bytes.ts';
import type { Group } from './classes.ts';
import { Indexing } from './indexing.ts';
import {
  favoursBlack,
  hasPassing,
  kindsToCome,
  makeMaterial,
  MOST_PIECES,
  successorsOf,
  withColoursSwapped,
  type Material,
} from './material.ts';
import { signatureOf, signatureOn } from './signature.ts';
import { Reader, type Table, type TableData } from './table.ts';

const MEGABYTE = 2 ** 20;

/** The tables of one game that are at hand. */
export class Tablebase {
  readonly rules: Rules;
  readonly #given: readonly Symmetry[] | undefined;
  /** By their members, so that materials with the same symmetries share the work of sorting placements. */
  readonly #groups = new Map<string, Group>();
  readonly #indexings = new Map<string, Indexing>();
  readonly #tables = new Map<string, Table>();
  readonly #readers = new Map<number, Reader<Table>>();

  /** Another thread's `symmetries` may be given, to save finding them again. */
  constructor(rules: Rules, symmetries?: readonly Symmetry[]) {
    refuseFor(whyNoTables(rules));
    this.rules = rules;
    this.#given = symmetries;
  }

  get symmetries(): readonly Symmetry[] {
    return this.#symmetriesFor(this.rules.kinds);
  }

  get tables(): Table[] {
    return [...this.#tables.values()];
  }

  get(material: Material): Table | undefined {
    return this.named(makeMaterial(material));
  }

  named(name: string): Table | undefined {
    return this.#tables.get(name);
  }

  /** The symmetries of every piece that a material can come to hold. */
  groupOf(material: Material): Group {
    const kinds = kindsToCome(this.rules, material);
    const symmetries = this.#symmetriesFor(kinds);
    const suited = symmetries.map(({ keeps }) => kinds.every((kind) => keeps.includes(kind)));
    const key = suited.map(Number).join('');
    return remembered(this.#groups, key, () => ({
      rules: this.rules,
      symmetries: symmetries.filter((_, member) => suited[member]).map(({ cells }) => cells),
    }));
  }

  /** Of a position's symmetrical copies, the one whose pieces are nearest the middle of the map, clear of its seam. */
  centred(setup: Setup): Setup {
    const { board } = this.rules;
    const centres = board.cells.map(({ index }) => board.chart.centre(index));
    const [x, y] = [0, 1].map((axis) => mean(centres.map((centre) => centre[axis]!)));
    const pieces = [...setup.pieces];
    const strayOf = (cells: Permutation): number =>
      sum(
        pieces.map(
          ([cell, piece]) =>
            (isKing(piece) && piece.player === 1 ? 4 : 1) *
            Math.hypot(centres[cells[cell]!]![0] - x!, centres[cells[cell]!]![1] - y!) ** 2,
        ),
      );
    const best = minBy(this.groupOf([...setup.pieces.values()]).symmetries, (cells) =>
      Math.round(1e3 * strayOf(cells)),
    )!;
    return { ...setup, pieces: new Map(pieces.map(([cell, piece]) => [best[cell]!, piece])) };
  }

  indexingOf(material: Material): Indexing {
    return remembered(this.#indexings, makeMaterial(material), () => new Indexing(this.groupOf(material), material));
  }

  add(data: TableData): Table {
    const table = { ...data, rules: this.rules, indexing: this.indexingOf(data.material) };
    this.#tables.set(makeMaterial(data.material), table);
    const [mirror, swapped] = [this.#mirrorFor(data.material), withColoursSwapped(data.material)];
    if (mirror && !this.get(swapped)) this.#readers.set(signatureOf(swapped), new Reader(table, mirror));
    this.#readers.set(signatureOf(data.material), new Reader(table));
    return table;
  }

  covers(material: Material): boolean {
    return material.length <= MOST_PIECES && this.#readers.has(signatureOf(material));
  }

  /** The material must be covered. */
  readerOf(material: Material): Reader<Table> {
    return this.#readers.get(signatureOf(material))!;
  }

  /** The reader for the pieces on a state, if their table is at hand. */
  readerFor(state: State): Reader | undefined {
    const { armySizes } = state;
    return armySizes[0]! + armySizes[1]! > MOST_PIECES ? undefined : this.#readers.get(signatureOn(state));
  }

  /** The tables that a material needs, itself last, each after those it turns into. */
  neededFor(material: Material): Material[] {
    const needed = new Map<string, Material>();
    const visit = (wanted: Material): void => {
      for (const next of successorsOf(this.rules, wanted)) {
        const usual = favoursBlack(next) && this.#mirrorFor(next) ? withColoursSwapped(next) : next;
        if (!needed.has(makeMaterial(usual))) visit(usual);
      }
      needed.set(makeMaterial(wanted), wanted);
    };
    visit(material);
    return [...needed.values()];
  }

  /** The same, but throws an `InputError` if there can be no such table, or they would pass the limit. */
  plan(material: Material, megabytes: number): Material[] {
    refuseFor(whyNoTableFor(this.rules, material));
    const refuseIfOver = (tables: readonly Material[]): void => {
      const needs = tables.map((wanted) => bytesFor(this.indexingOf(wanted), hasPassing(wanted)));
      const bytes = sum(needs.map(({ kept }) => kept)) + Math.max(...needs.map(({ borrowed }) => borrowed));
      const isPossible = needs.every(({ fits }) => fits);
      if (bytes <= megabytes * MEGABYTE && isPossible) return;
      const need = `${makeMaterial(material)} needs about ${Math.ceil(bytes / MEGABYTE).toLocaleString('en')} MB on this board`;
      const limit = isPossible ? `the limit is ${megabytes.toLocaleString('en')} MB` : 'no table can be that large';
      throw new InputError('too-large', `${need}, and ${limit}.`);
    };
    refuseIfOver([material]);
    const needed = this.neededFor(material);
    refuseIfOver(needed);
    return needed;
  }

  #symmetriesFor(kinds: readonly PieceKind[]): readonly Symmetry[] {
    return this.#given ?? symmetriesByKind(this.rules, kinds);
  }

  /** A way to move the cells so that each side's pieces move like the other's. */
  #mirrorFor(material: Material): readonly number[] | undefined {
    const kinds = kindsToCome(this.rules, material);
    return this.#symmetriesFor(kinds).find(({ swaps }) => kinds.every((kind) => swaps.includes(kind)))?.cells;
  }
}

const known = new WeakMap<Rules, Tablebase>();

/** The tables built so far for a game, which last as long as it does or until they are freed. */
export function tablebaseOf(rules: Rules): Tablebase {
  if (!known.has(rules)) known.set(rules, new Tablebase(rules));
  return known.get(rules)!;
}

/** A build that is under way keeps the tables that it rests on until it ends. */
export const freeTables = (rules: Rules): void => void known.delete(rules);
