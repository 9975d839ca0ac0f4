import { oncePer, oncePerWord } from '../base/collections.ts';
import { moveWith, type Move, type Position } from '../rules/position.ts';
import { playerName, type Rules } from '../rules/rules.ts';
import { isSequel, sequelDue } from '../rules/sequel.ts';
import { fits, meaningOf, type Reading } from './move-readings.ts';
import { illegal, refuseAmbiguous, refuseMove } from './move-refusals.ts';
import { isLent, makeBareSan, makeLongMove } from './write-move.ts';

/** Throws an `InputError` unless the side to move could give up its turn and leave a valid position. */
export function checkPass(position: Position, text: string): void {
  const { rules, standing } = position;
  if (!position.hasMove) throw illegal(text, 'the game is over');
  if (rules.traits.simultaneous) throw illegal(text, 'there is no passing in synchronous play');
  if (position.isInCheck()) throw illegal(text, `${playerName(rules, standing.turn)} cannot pass while in check`);
}

const meaningsIn = oncePer((rules: Rules) => oncePerWord((typed) => meaningOf(rules, typed)));

/** The legal move that some readings fit, if any does. Throws an `InputError` if several do. */
function moveFitting(position: Position, text: string, readings: readonly Reading[]): Move | undefined {
  let found: Move | undefined;
  for (const reading of readings) {
    const arriving = position.movesTo(reading.to, reading.kind);
    for (const move of reading.kind ? arriving : [...arriving, ...position.castlings]) {
      if (!fits(reading, move) || (isSequel(move.code) && move.from === move.to)) continue;
      // A cell alone means a pawn's own step, if it has one.
      if (
        reading.bare &&
        isLent(position, move) &&
        arriving.some((other) => fits(reading, other) && !isLent(position, other))
      )
        continue;
      if (found && found.code !== move.code) refuseAmbiguous(position, text, readings);
      found = move;
    }
  }
  return found;
}

const spelling = (text: string): string => text.replaceAll('=', '').toLowerCase();

/** The step of a sequel that some text names, among those that leave their piece where it is. */
const stepOnTheSpot = (position: Position, core: string): Move | undefined =>
  position.moves.find(
    (move) =>
      move.from === move.to &&
      [makeBareSan(position, move), makeLongMove(position.rules.board, move)].map(spelling).includes(spelling(core)),
  );

/** The moves of a turn may be joined by strokes, as in `e4/e5`. Before one letter, a stroke is a promotion's. */
export const movesApart = ({ series }: Rules, text: string): string[] =>
  series ? text.split(/(?<=.)\/(?=[\w-]{2}|[XY])/) : [text];

/**
 * Reads SAN, the long form or UCI, without listing the position's moves. Throws an `InputError` unless the text names
 * exactly one legal move.
 */
export function findMove(position: Position, typed: string): Move {
  const meaning = meaningsIn(position.rules)(typed);
  const { text, core, castling, readings, exact } = meaning;
  const sequel = sequelDue(position.rules, position.standing);
  const step = sequel && stepOnTheSpot(position, core);
  if (step) return step;
  const move = castling
    ? position.castlings.find((way) => way.castling?.name === castling)
    : (moveFitting(position, text, exact) ?? moveFitting(position, text, readings));
  return move ?? refuseMove(position, meaning);
}

/** The same, as the very object that is among the position's `moves`. */
export const parseMove = (position: Position, typed: string): Move =>
  moveWith(position, findMove(position, typed).code);
