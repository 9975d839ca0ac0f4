import { attempt } from '../../base/attempt.ts';
import { uniqueBy } from '../../base/collections.ts';
import { pickFrom, type Random } from '../../base/random.ts';
import { attacksOn, obstacleOn } from '../../rules/inspect.ts';
import { isKing, KING_KIND, type Piece, type PieceKind } from '../../rules/pieces.ts';
import { Position } from '../../rules/position.ts';
import type { Rules } from '../../rules/rules.ts';
import { setupOf } from '../../rules/setup.ts';
import { legsTo } from '../legs.ts';
import { allowanceOf, officersOf } from '../officers.ts';
import type { Leg } from '../reach.ts';
import { PUPIL } from './lesson.ts';
import { surpriseOf } from './twists.ts';

/** Chance counts for about as much as a small twist, so that the same few routes are not always taken. */
const NOISE = 1.5;
const CELLS_TRIED = 30;

/** A position being put together by chance. A later piece may spoil an earlier one's part, so the kernel judges the whole. */
export class PositionBuilder {
  readonly pieces: Map<number, Piece> = new Map();
  readonly rules: Rules;
  readonly #random: Random;

  constructor(rules: Rules, random: Random) {
    this.rules = rules;
    this.#random = random;
  }

  pick<T>(items: readonly T[]): T {
    return pickFrom(items, this.#random);
  }

  hasRoom(piece: Piece, cell: number): boolean {
    return cell < this.rules.board.cells.length && !this.pieces.has(cell) && this.rules.mayStand(piece, cell);
  }

  /** The officers of which a player could have one more without promoting. */
  spare(player: number): PieceKind[] {
    const { rules } = this;
    const used = [...this.pieces.values()].filter((piece) => piece.player === player).map(({ kind }) => kind);
    return officersOf(rules).filter((kind) => used.filter((other) => other === kind).length < allowanceOf(rules, kind));
  }

  /** Some legs, roughly from the most surprising. Between two cells only the shortest counts, since a piece takes that. */
  ranked(legs: readonly Leg[], after: readonly Leg[] = []): Leg[] {
    const byLength = legs.toSorted((a, b) => a.route.via.length - b.route.via.length);
    return uniqueBy(byLength, ({ from, route }) => from * this.rules.board.cells.length + route.to)
      .map((leg) => ({ leg, score: surpriseOf(this.rules.board, ...after, leg) + NOISE * this.#random() }))
      .toSorted((a, b) => b.score - a.score)
      .map(({ leg }) => leg);
  }

  /** Every cell, unless a piece is kept to some. */
  groundOf({ kind, player }: Piece): number[] {
    return [...this.rules.board.cells.keys()].filter(
      (cell) => this.rules.types[kind]!.mayStand?.(cell, player) ?? true,
    );
  }

  /** Puts a piece where nothing attacks it, and returns the cell. */
  scatter(piece: Piece, among: readonly number[] = this.groundOf(piece)): number | undefined {
    for (let tried = 0; tried < CELLS_TRIED; tried++) {
      const cell = this.pick(among);
      if (!this.hasRoom(piece, cell) || attacksOn(this.rules, this.pieces, cell, piece.player).length > 0) continue;
      this.pieces.set(cell, piece);
      return cell;
    }
    return undefined;
  }

  /** Gives a king to each side that has none. Returns whether there was room. */
  addKings(): boolean {
    const crowned = [...this.pieces.values()].filter(isKing).map(({ player }) => player);
    return [...this.rules.players.keys()].every(
      (player) => crowned.includes(player) || this.scatter({ kind: KING_KIND, player }) !== undefined,
    );
  }

  /** The open legs by which a new piece could move to a cell, or capture there. */
  waysTo(piece: Piece, cell: number, use: 'quiet' | 'captures'): Leg[] {
    return legsTo(this.rules, piece, cell).filter(
      ({ from, route }) =>
        route[use] &&
        this.hasRoom(piece, from) &&
        !obstacleOn(this.rules, new Map(this.pieces).set(from, piece), from, route),
    );
  }

  /** Puts one of a player's spare officers where it attacks a cell, if possible from where it cannot be taken in return. */
  aim(player: number, cell: number, except?: PieceKind): Leg | undefined {
    const kinds = this.spare(player).filter((kind) => kind !== except);
    if (kinds.length === 0) return undefined;
    const piece = { kind: this.pick(kinds), player };
    const target = this.pieces.get(cell);
    const retorts = target && target.player !== player ? this.rules.routes(target, cell) : [];
    const exposed = new Set(retorts.flatMap(({ to, captures }) => (captures ? to : [])));
    const ways = this.waysTo(piece, cell, 'captures');
    const unanswered = ways.filter(({ from }) => !exposed.has(from));
    const [leg] = this.ranked(unanswered.length > 0 ? unanswered : ways);
    if (leg) this.pieces.set(leg.from, piece);
    return leg;
  }

  /** Puts a piece where the one on `from` attacks it. */
  expose(piece: Piece, from: number, after: readonly Leg[] = []): Leg | undefined {
    const open = this.rules
      .routes(this.pieces.get(from)!, from)
      .filter(
        (route) =>
          route.captures &&
          this.hasRoom(piece, route.to) &&
          !after.some((leg) => leg.route.via.includes(route.to)) &&
          !obstacleOn(this.rules, this.pieces, from, route),
      );
    const legs = open.map((route) => ({ from, route }));
    const [leg] = this.ranked(legs, after);
    if (leg) this.pieces.set(leg.route.to, piece);
    return leg;
  }

  /** The position as it stands, if it is one, and if nobody is in check but the player who is meant to be. */
  position(turn: number = PUPIL, checked?: number): Position | undefined {
    const { value } = attempt(() => Position.from(this.rules, setupOf(new Map(this.pieces), turn)));
    const isAsMeant = (player: number): boolean => value!.isInCheck(player) === (player === checked);
    return value && [...this.rules.players.keys()].every(isAsMeant) ? value : undefined;
  }
}
