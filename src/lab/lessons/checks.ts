import { minBy } from '../../base/collections.ts';
import { range } from '../../base/numbers.ts';
import { capitalised, counted } from '../../base/words.ts';
import { nameOf } from '../../geometry/board.ts';
import { checksOn } from '../../rules/inspect.ts';
import { isKing, KING_KIND, PAWN_KIND, type Piece } from '../../rules/pieces.ts';
import type { Position } from '../../rules/position.ts';
import { pieceName, pieceOn, playerName } from '../../rules/rules.ts';
import { setupOf } from '../../rules/setup.ts';
import { flightsOf } from '../flights.ts';
import { legsTo } from '../legs.ts';
import { officersOf } from '../officers.ts';
import { opponentsOf } from '../players.ts';
import { reachOf, type Leg } from '../reach.ts';
import type { Draft } from './draft.ts';
import { PUPIL } from './lesson.ts';
import type { PositionBuilder } from './position-builder.ts';
import { byRoute, surpriseOf } from './twists.ts';
import { mateVerdict } from './verdicts.ts';

// Each of these makes one try at a position, and gives up if the kernel finds it unsound.

const MOST_HELPERS = 5;
const HELPERS_TRIED = 10;
const RETRACTIONS_TRIED = 8;
/** At most this share of a king's moves should get him out of check. */
const FEW_SAFE = 0.3;
const LEAST_FLIGHTS = 3;

/** Puts a piece of the attacker's where it checks a new king of the defender's, on one of some cells. */
function check(
  builder: PositionBuilder,
  defender: number,
  attacker: number,
  cells?: readonly number[],
): Leg | undefined {
  const king = builder.scatter({ kind: KING_KIND, player: defender }, cells)!;
  const leg = builder.aim(attacker, king);
  return leg && builder.addKings() ? leg : undefined;
}

/**
 * Adds pieces until a player in check has `most` moves or fewer, and `least` or more. Each is the best of a few that
 * attack a flight or, if there is a `blocker`, stand on it.
 */
function hemIn(
  builder: PositionBuilder,
  defender: number,
  attacker: number,
  [least, most]: [number, number],
  blocker?: Piece,
): Position | undefined {
  const { pieces } = builder;
  const now = (): Position | undefined => builder.position(defender, defender);
  const movesWith = ([cell, piece]: [number, Piece]): number => {
    pieces.set(cell, piece);
    const position = now();
    pieces.delete(cell);
    const isDouble =
      position && new Set(checksOn(builder.rules, position.setup.pieces, defender).map(({ from }) => from)).size > 1;
    return position && !isDouble && position.moves.length >= least ? position.moves.length : Infinity;
  };
  for (let added = 0, position = now(); position && position.moves.length >= least; added++, position = now()) {
    const { moves } = position;
    if (moves.length <= most) return position;
    const [flights, spare] = [moves.filter(({ piece }) => isKing(piece)), builder.spare(attacker)];
    if (added === MOST_HELPERS || flights.length === 0 || spare.length === 0) break;
    const helpers = range(HELPERS_TRIED).flatMap((index): [number, Piece][] => {
      const { to } = builder.pick(flights);
      if (index === 0 && blocker && builder.hasRoom(blocker, to)) return [[to, blocker]];
      const piece = { kind: builder.pick(spare), player: attacker };
      const legs = legsTo(builder.rules, piece, to).filter(({ from }) => builder.hasRoom(piece, from));
      return legs.length > 0 ? [[builder.pick(legs).from, piece]] : [];
    });
    const best = minBy(helpers, movesWith);
    if (best && movesWith(best) < moves.length) pieces.set(...best);
  }
  return undefined;
}

/** A check from where it would not be looked for, with few ways out. */
export function narrowEscape(builder: PositionBuilder): Draft | undefined {
  const { rules, pieces } = builder;
  const attacker = opponentsOf(rules, PUPIL).at(-1)!;
  const hero = check(builder, PUPIL, attacker)?.route.to;
  const room = hero === undefined ? 0 : reachOf(rules, pieces, hero).length;
  if (hero === undefined || room < LEAST_FLIGHTS) return undefined;
  const position = hemIn(builder, PUPIL, attacker, [1, Math.max(1, Math.floor(FEW_SAFE * room))]);
  if (!position || position.moves.some(({ victim }) => victim !== undefined)) return undefined;
  const threat = minBy(checksOn(rules, pieces, PUPIL), ({ route }) => route.via.length)!;
  const safe = position.moves.length;
  return {
    pieces,
    hero,
    text: `${capitalised(pieceOn(rules, pieces, threat.from))} gives check${byRoute(rules.board, threat)}, and only ${safe} of your ${pieceName(rules, KING_KIND)}’s ${reachOf(rules, pieces, hero).length} moves ${safe === 1 ? 'is' : 'are'} safe.`,
    merit: surpriseOf(rules.board, threat) + Math.log2(room) - pieces.size / 2,
  };
}

/** A mate is built, and then its last move is taken back. */
export function mateInOne(builder: PositionBuilder): Draft | undefined {
  const { rules, pieces } = builder;
  const { board } = rules;
  const victim = opponentsOf(rules, PUPIL)[0]!;
  const roomOn = (cell: number): number => rules.routes({ kind: KING_KIND, player: victim }, cell).length;
  const cramped = minBy(
    range(3).map(() => builder.pick(builder.groundOf({ kind: KING_KIND, player: victim }))),
    roomOn,
  )!;
  const mate = check(builder, victim, PUPIL, [cramped]);
  const blocker = { kind: rules.kinds.includes(PAWN_KIND) ? PAWN_KIND : officersOf(rules)[0]!, player: victim };
  if (!mate || !hemIn(builder, victim, PUPIL, [0, 0], blocker)) return undefined;

  const piece = pieces.get(mate.from)!;
  pieces.delete(mate.from);
  const ways = builder.waysTo(piece, mate.from, 'quiet');
  for (const way of builder.ranked(ways, [mate]).slice(0, RETRACTIONS_TRIED)) {
    pieces.set(way.from, piece);
    const position = builder.position();
    const checks = position?.moves.filter((move) => position.play(move).isInCheck(victim)) ?? [];
    const mates = checks.filter((move) => mateVerdict(position!, move).isRight).length;
    if (mates > 0) {
      const free = flightsOf(rules, setupOf(pieces, victim)).filter(
        ({ barred, guards }) => !barred && guards.length === 0,
      );
      const share =
        mates === checks.length
          ? 'any check is'
          : `${mates} of your ${checks.length} checks ${mates === 1 ? 'is' : 'are'}`;
      return {
        pieces,
        hero: undefined,
        text: `${playerName(rules, victim)}’s ${pieceName(rules, KING_KIND)} on ${nameOf(board, cramped)} has ${free.length > 0 ? counted(free.length, 'free cell') : 'no free cell'}, and ${share} mate.`,
        merit: surpriseOf(board, mate, way) - 1.5 * pieces.size - mates / 2 + Number(checks.length > mates),
      };
    }
    pieces.delete(way.from);
  }
  return undefined;
}
