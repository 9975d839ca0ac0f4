import { countBits } from '../../base/bits.ts';
import { NO_CELL, PIECE } from '../../rules/core/codes.ts';
import { BUT_KING, BY_ANY, TWICE } from './attack-map.ts';
import { firstCell, has } from './cell-sets.ts';
import { ATTACKED, POSTS, WAKES } from './pawn-structure.ts';
import type { Survey } from './survey.ts';
import * as T from './terms.ts';

/** What one cell is of the zone round a king. */
const shareOfZone = ({ terrain }: Survey, king: number): number =>
  Math.max(1, (T.WHOLE_SHARE / (terrain.around[king]!.length + 2)) | 0);

/** How a side's king stands among the pawns. */
export function judgeShelter(survey: Survey, side: number): void {
  const { state, pawns, ledger, stock, words, terrain } = survey;
  const king = state.kings[side]!;
  if (king === NO_CELL) return;
  const { known } = pawns;
  const own = pawns.rowOf(side, 0);
  const other = pawns.rowOf(state.playerAfter(side), 0);
  let shield = 0;
  let shelter = 0;
  let storm = 0;
  for (let word = 0; word < words; word++) {
    const zone = terrain.zones[king * words + word]!;
    if (zone === 0) continue;
    shield += countBits(zone & known[own + POSTS * words + word]!);
    shelter += countBits(zone & (known[own + POSTS * words + word]! | known[own + WAKES * words + word]!));
    storm += countBits(zone & known[other + ATTACKED * words + word]!);
  }
  const share = shareOfZone(survey, king);
  ledger.add(T.SHIELD, Math.min(shield, 3));
  ledger.add(T.SHELTER, shelter * share);
  ledger.add(T.STORM, storm * share);
  ledger.add(T.KING_OPEN_LANE, 1 - has(known, own + WAKES * words, king));
  if (state.castling & survey.castlingRights[side]!) ledger.add(T.CASTLING_RIGHT, 1);
  if (stock.pawns[side] === 0) return;

  let nearest = Math.ceil(2 * terrain.meanSteps);
  for (let word = 0; word < words; word++)
    for (let left = known[own + POSTS * words + word]!; left !== 0; left &= left - 1)
      nearest = Math.min(nearest, terrain.steps[king * state.compiled.size + firstCell(word, left)]!);
  ledger.add(T.KING_TO_PAWNS, nearest - 1);
}

/** What a side's officers threaten against another's king. A piece is taken to check from where it would attack if it stood on his cell. */
export function judgeRaid(survey: Survey, side: number, foe: number, toMove: number): void {
  const { state, attacks, ledger, stock, words, terrain, weights } = survey;
  const king = state.kings[foe]!;
  if (king === NO_CELL || attacks.officers[side] === 0) return;
  const { sets, reaches } = attacks;
  const { zones } = terrain;
  const reached = reaches.sets;
  const own = attacks.ownRow(side);
  const other = attacks.ownRow(foe);
  const share = shareOfZone(survey, king);

  let weak = 0;
  let flights = 0;
  const { safeCells } = survey;
  for (let word = 0; word < words; word++) {
    const attacked = sets[own + BY_ANY * words + word]!;
    const unguarded = ~sets[other + BUT_KING * words + word]!;
    const zone = zones[king * words + word]!;
    safeCells[word] = ~sets[other + BY_ANY * words + word]! | (unguarded & sets[own + TWICE * words + word]!);
    if (zone === 0) continue;
    weak += countBits(zone & attacked & unguarded);
    flights += countBits(zone & ~attacked & ~stock.armies[foe * words + word]!);
  }

  let raiders = 0;
  let allHits = 0;
  let checkers = 0;
  for (let index = side * state.compiled.size, end = index + attacks.officers[side]!; index < end; index++) {
    const piece = state.cells[attacks.posts[index]!]! & PIECE;
    const terms = T.termsOf(piece);
    const row = attacks.rows[index]!;
    const posts = reaches.of(piece, king);
    const giant = weights.tiers[piece] === BUT_KING;
    let hits = 0;
    let checks = 0;
    let safeChecks = 0;
    for (let word = 0; word < words; word++) {
      const inZone = reached[row + word]! & zones[king * words + word]!;
      const checking = reached[row + word]! & reached[posts + word]! & ~stock.armies[side * words + word]!;
      if (inZone !== 0) hits += countBits(inZone);
      if (giant) ledger.add(terms + T.KING_EXPOSED, countBits(reached[posts + word]!));
      checks |= checking;
      safeChecks |= checking & safeCells[word]!;
    }
    if (checks !== 0) ledger.add(terms + (safeChecks === 0 ? T.UNSAFE_CHECK : T.SAFE_CHECK), 1);
    if (safeChecks !== 0) checkers++;
    if (hits === 0) continue;
    ledger.add(terms + T.ZONE_HITS, hits * share);
    allHits += hits;
    raiders++;
  }

  const room = Math.min(flights, 3);
  const danger = ((raiders * allHits + 2 * weak) * share + 24 * checkers * (1 + raiders)) >> 4;
  ledger.add(T.RAIDERS + Math.min(raiders, 5), 1);
  ledger.add(T.WEAK_ZONE, weak * share);
  ledger.add(T.FLIGHTS + room, 1);
  ledger.add(T.CHECKS + room + 4 * toMove, Math.min(checkers, 3));
  ledger.add(T.DANGER + Math.min(danger, T.MOST_DANGER), 1);
}
