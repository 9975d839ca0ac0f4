import { unique } from '../../base/collections.ts';
import { InputError } from '../../base/errors.ts';
import { range } from '../../base/numbers.ts';
import { counted } from '../../base/words.ts';
import { valuesOf } from '../../engine/values.ts';
import type { Game } from '../../games/definition.ts';
import { whyExploreOnly } from '../../games/starting.ts';
import { pieceCode } from '../../rules/core/codes.ts';
import {
  byListOrder,
  isKing,
  isPawn,
  KING_KIND,
  PAWN_KIND,
  type PieceKind,
  type Placement,
} from '../../rules/pieces.ts';
import { pieceName } from '../../rules/rules.ts';
import { refuseFor } from '../requirements.ts';
import { mirrorOf, type Mirror } from './mirror.ts';
import { boardsArray } from './symmetry.ts';

/** The share of its half that an army fills, as on the ordinary board, and the largest army that is made up. */
const FILLED = 0.5;
const LARGEST_ARMY = 24;
/** With no pawns to stand behind, officers must keep out of each other's sight. */
const FILLED_WITHOUT_PAWNS = 0.2;

/** The first player's kinds, one for each piece, in the order in which a position lists them. */
export const armyIn = (pieces: Placement): PieceKind[] =>
  [...pieces.values()].flatMap(({ kind, player }) => (player === 0 ? kind : [])).toSorted(byListOrder);

/** Throws an `InputError` on a board that has none. */
export function mirrorFor(game: Game): Mirror {
  const { value, fault } = mirrorOf(game);
  if (!value) throw new InputError('unsupported', fault);
  return value;
}

/** The cells of the first player's half that a kind may stand on, nearest home first. */
export const groundOf = (game: Game, kind: PieceKind): number[] =>
  mirrorFor(game).half.filter((cell) => game.mayStand({ kind, player: 0 }, cell));

/** The strongest first. */
function officersAmong(game: Game, kinds: readonly PieceKind[]): PieceKind[] {
  const worth = (kind: PieceKind): number => valuesOf(game)[pieceCode({ kind, player: 0 })]!;
  return kinds.filter((kind) => !isKing({ kind }) && !isPawn({ kind })).toSorted((a, b) => worth(b) - worth(a));
}

/** A made-up army with less force, for a board too small or too open for it: a pawn, or nothing, in place of its strongest usual piece. */
export function weakened(game: Game, army: readonly PieceKind[]): PieceKind[] | undefined {
  const officers = officersAmong(game, army);
  const spared = officers.find((kind) => game.types[kind]!.notation === undefined);
  if (!spared || officers.length < 2 || boardsArray(game)) return undefined;
  return army.toSpliced(army.indexOf(spared), 1, ...(army.includes(PAWN_KIND) ? [PAWN_KIND] : []));
}

/** The board's own army, or one in proportion to it. The designer's new pieces are in it either way. */
function sensibleArmy(game: Game, room: number): PieceKind[] {
  const officers = officersAmong(game, game.kinds);
  const isNew = (kind: PieceKind): boolean => game.types[kind]!.notation !== undefined;
  const usual = armyIn(boardsArray(game) ?? new Map());
  if (usual.length > 0) {
    const added = officers.filter((kind) => isNew(kind) && !usual.includes(kind));
    const army = [...usual, ...added, ...added.filter((kind) => kind !== officers[0])];
    return army.slice(0, Math.max(usual.length, Math.floor((room + usual.length) / 2)));
  }
  const hasPawns = game.kinds.includes(PAWN_KIND);
  const size = Math.min(LARGEST_ARMY, Math.max(2, Math.round(room * (hasPawns ? FILLED : FILLED_WITHOUT_PAWNS))));
  const pawns = hasPawns ? Math.floor((size - 1) / 2 + size / LARGEST_ARMY) : 0;
  // One of each, the new ones first, and then more of all but the strongest.
  const [firsts, lesser] = [[...officers.filter(isNew), ...officers.filter((kind) => !isNew(kind))], officers.slice(1)];
  const recruits = [...firsts, ...range(size).flatMap(() => lesser)].slice(0, size - pawns - 1);
  return [KING_KIND, ...recruits, ...range(pawns).map(() => PAWN_KIND)].slice(0, room);
}

/** The army to set out: the one given, with a king if it lacks one, or a sensible one. Throws an `InputError` if it cannot fit. */
export function armyToArrange(game: Game, given: readonly PieceKind[]): PieceKind[] {
  refuseFor(whyExploreOnly(game));
  const { half } = mirrorFor(game);
  const needsKing = game.kings !== 'common' && !given.includes(KING_KIND);
  const army = given.length === 0 ? sensibleArmy(game, half.length) : [...(needsKing ? [KING_KIND] : []), ...given];
  const count = (kind: PieceKind): number => army.filter((other) => other === kind).length;
  const refuse = (what: string, room: number): never => {
    throw new InputError('unsupported', `This army has ${what}, and its side of the board has room for ${room}.`);
  };
  if (army.length > half.length) refuse(counted(army.length, 'piece'), half.length);
  for (const kind of unique(army)) {
    const room = groundOf(game, kind).length;
    if (count(kind) > room) refuse(counted(count(kind), pieceName(game, kind)), room);
  }
  if (count(KING_KIND) > 1 && game.kings !== 'common')
    throw new InputError('unsupported', `This army has ${count(KING_KIND)} kings, and a side has one at most.`);
  return army.toSorted(byListOrder);
}
