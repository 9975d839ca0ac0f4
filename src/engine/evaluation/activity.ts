import { countBits } from '../../base/bits.ts';
import { NO_CELL, PIECE } from '../../rules/core/codes.ts';
import { BY_ANY } from './attack-map.ts';
import { firstCell, has, meets } from './cell-sets.ts';
import { ATTACKED, KICKED, PASSERS, POSTS, SPANNED, STOPS, WAKES } from './pawn-structure.ts';
import type { Survey } from './survey.ts';
import * as T from './terms.ts';

/** How freely a side's officers move, where they stand among the pawns and kings, and what threatens them. */
export function judgeOfficers(survey: Survey, side: number, toMove: number): void {
  const { state, attacks, pawns, ledger, stock, words, terrain, weights } = survey;
  const { cells, kings, compiled } = state;
  const { sets } = attacks;
  const { known } = pawns;
  const reached = attacks.reaches.sets;
  const foe = state.playerAfter(side);
  const foes = attacks.foeRow(side);
  const defended = attacks.ownRow(side) + BY_ANY * words;
  const ownPawns = pawns.rowOf(side, 0);
  const spanned = pawns.rowOf(foe, SPANNED);
  const kicked = pawns.rowOf(foe, KICKED);
  const allPawns = Math.min(stock.pawns[side]! + stock.pawns[foe]!, 16) - 10;
  const { apart } = terrain;
  const ownKing = kings[side]! * compiled.size;
  const otherKing = kings[foe]! * compiled.size;
  let threats = 0;
  for (let index = side * compiled.size, end = index + attacks.officers[side]!; index < end; index++) {
    const cell = attacks.posts[index]!;
    const piece = cells[cell]! & PIECE;
    const terms = T.termsOf(piece);
    const row = attacks.rows[index]!;
    const feared = foes + (weights.tiers[piece]! - 1) * words;
    let safe = 0;
    for (let word = 0; word < words; word++)
      safe += countBits(reached[row + word]! & ~(sets[feared + word]! | known[ownPawns + POSTS * words + word]!));
    ledger.add(terms + T.MOBILITY + Math.min((safe * weights.mobilityUnits[piece]!) >> 8, T.MOST_MOBILITY), 1);

    ledger.add(terms + T.OPEN_LANE, 1 - has(known, ownPawns + WAKES * words, cell));
    ledger.add(terms + T.OUTPOST, has(known, ownPawns + ATTACKED * words, cell) & ~has(known, spanned, cell));
    ledger.add(terms + T.KICKABLE, has(known, kicked, cell));
    ledger.add(
      terms + T.BEHIND_PAWN,
      has(known, ownPawns + POSTS * words, terrain.stops[side * compiled.size + cell]!),
    );
    if (weights.bound[piece] === 1) ledger.add(terms + T.PAWNS_IN_DOMAIN, pawnsInDomain(survey, side, piece, cell));
    ledger.add(terms + T.WITH_PAWNS, allPawns);
    if (stock.counts[piece] === 2) ledger.add(terms + T.PAIR, 1);
    if (ownKing >= 0) ledger.add(terms + T.FROM_OWN_KING, apart[ownKing + cell]!);
    if (otherKing >= 0) ledger.add(terms + T.FROM_OTHER_KING, apart[otherKing + cell]!);

    const guarded = has(sets, defended, cell);
    if (!has(sets, foes + BY_ANY * words, cell)) ledger.add(terms + T.LOOSE, 1 - guarded);
    else if (guarded && !has(sets, feared, cell)) ledger.add(terms + T.PRESSED, 1);
    else {
      ledger.add(terms + (has(sets, feared, cell) ? T.THREATENED : T.HANGING) + toMove, 1);
      threats++;
    }
  }
  if (threats > 1) ledger.add(T.FORKED + toMove, 1);
}

/** How many more of its own pawns are in a bound piece's part of the board than are not. */
function pawnsInDomain({ pawns, stock, weights, words }: Survey, side: number, piece: number, cell: number): number {
  const posts = pawns.rowOf(side, POSTS);
  let inside = 0;
  for (let word = 0; word < words; word++)
    inside += countBits(pawns.known[posts + word]! & weights.domains[piece * words + word]!);
  return (2 * inside - stock.pawns[side]!) * (2 * has(weights.domains, piece * words, cell) - 1);
}

/** What the other pieces do to a side's pawns, and how much of the board it holds. */
export function judgePawns(survey: Survey, side: number, toMove: number): void {
  const { attacks, pawns, ledger, words } = survey;
  const { sets } = attacks;
  const { known } = pawns;
  const own = attacks.ownRow(side) + BY_ANY * words;
  const foes = attacks.foeRow(side) + BY_ANY * words;
  for (let word = 0, at = pawns.rowOf(side, 0); word < words; word++, at++) {
    const hanging = known[at + POSTS * words]! & sets[foes + word]! & ~sets[own + word]!;
    if (hanging !== 0) ledger.add(T.PAWN_HANGING + toMove, countBits(hanging));
    ledger.add(T.BLOCKED, countBits(known[at + STOPS * words]! & attacks.reaches.obstacles[words + word]!));
    ledger.add(T.CONTROL, countBits(sets[own + word]!));
    for (let left = known[at + PASSERS * words]!; left !== 0; left &= left - 1)
      judgePasser(survey, side, firstCell(word, left), toMove);
  }
}

function judgePasser(survey: Survey, side: number, cell: number, toMove: number): void {
  const { state, attacks, ledger, stock, words, terrain } = survey;
  const { size } = state.compiled;
  const pawn = side * size + cell;
  const toGo = terrain.toGo[pawn]!;
  const stop = terrain.stops[pawn]!;
  const foe = state.playerAfter(side);
  if (state.pieceOn(stop) !== 0) ledger.add(T.PASSER_BLOCKED + toGo, 1);
  else {
    ledger.add(T.PASSER_FREE + toGo, 1 - attacks.foesAttack(side, BY_ANY, stop));
    ledger.add(T.PASSER_ESCORTED + toGo, has(attacks.sets, attacks.ownRow(side) + BY_ANY * words, stop));
  }

  const ownKing = state.kings[side]!;
  const otherKing = state.kings[foe]!;
  if (ownKing === NO_CELL || otherKing === NO_CELL) return;
  ledger.add(T.PASSER_OWN_KING + toGo, terrain.apart[ownKing * size + stop]!);
  ledger.add(T.PASSER_OTHER_KING + toGo, terrain.apart[otherKing * size + stop]!);
  if (stock.officers[foe] !== 0 || meets(terrain.ways, pawn * words, attacks.reaches.obstacles, words, words)) return;
  let goal = cell;
  for (let step = 0; step < toGo; step++) goal = terrain.stops[pawn - cell + goal]!;
  if (terrain.steps[otherKing * size + goal]! > toGo + 1 - toMove) ledger.add(T.PASSER_UNCAUGHT + toGo, 1);
}
