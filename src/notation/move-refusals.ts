import { minBy, unique } from '../base/collections.ts';
import { InputError } from '../base/errors.ts';
import { listed, quoted } from '../base/words.ts';
import { nameOf } from '../geometry/board.ts';
import { whyIllegal, whyNoCastling } from '../rules/illegal.ts';
import { isLike } from '../rules/pieces.ts';
import type { Position } from '../rules/position.ts';
import { pieceName, playerName, type Rules } from '../rules/rules.ts';
import { sequelDue, type Sequel } from '../rules/sequel.ts';
import { fits, type Meaning, type Reading } from './move-readings.ts';
import { parseCell } from './tokens.ts';
import { makeBareSan, makeSan } from './write-move.ts';

// What is said of a typed move that is not exactly one legal move.

export const illegal = (text: string, reason: string): InputError =>
  new InputError('illegal-move', `${quoted(text)} is illegal: ${reason}.`);

export const ambiguous = (text: string, choices: readonly string[]): InputError =>
  new InputError('ambiguous-move', `${quoted(text)} is ambiguous: it could be ${listed(choices, 'or')}.`);

function whyNotCastling(position: Position, name: string): string {
  const castling = position.rules.castlings.find((way) => way.name === name && way.player === position.setup.turn);
  return castling ? whyNoCastling(position, castling).reason : 'this game has no castling';
}

function whyNot(position: Position, reading: Reading): string {
  const { rules, setup, moves } = position;
  const destination = nameOf(rules.board, reading.to);
  if (reading.promotion && moves.some((move) => fits({ ...reading, promotion: undefined }, move)))
    return `nothing promotes by that move to ${destination}`;
  if (!reading.kind) {
    const occupied = reading.origins.find(({ index }) => setup.pieces.get(index)?.player === setup.turn);
    return whyIllegal(position, (occupied ?? reading.origins[0]!).index, reading.to).reason;
  }

  const kind = pieceName(rules, reading.kind);
  const piece = { kind: reading.kind, player: setup.turn };
  const own = reading.origins.filter(({ index }) => isLike(setup.pieces.get(index), piece));
  if (own.length === 0)
    return `${playerName(rules, setup.turn)} has no ${kind}${reading.origins.length < rules.board.cells.length ? ' there' : ''}`;
  const routes = own.flatMap(({ index: from }) =>
    rules
      .routes(piece, from)
      .flatMap((route) => (route.to === reading.to && (route.quiet || !reading.bare) ? [{ from, route }] : [])),
  );
  const from =
    minBy(routes, ({ route }) => route.via.length)?.from ??
    (own.length === 1 && !reading.bare ? own[0]!.index : undefined);
  return from === undefined
    ? `no ${rules.players[setup.turn]} ${kind} can ${reading.bare ? 'step' : 'go'} to ${destination}`
    : whyIllegal(position, from, reading.to).reason;
}

/** The capital that a move begins with, if it stands where a piece's letter would and no piece has it. */
function strangeLetterIn({ kinds }: Rules, core: string): string | undefined {
  const [, letter] = /^([A-Z])[a-z].*\d/.exec(core) ?? [];
  return letter && !kinds.includes(letter) ? letter : undefined;
}

export function refuseUnread({ rules }: Pick<Position, 'rules'>, text: string, core: string): never {
  for (const [name] of core.matchAll(/(?!x)[a-z]\d+(?::\d+)?/g)) parseCell(rules.board, name, ` in ${quoted(text)}`);
  const letter = strangeLetterIn(rules, core);
  if (letter)
    throw new InputError(
      'unreadable-move',
      `${quoted(text)} is not a move: no piece has the letter ${letter}. The English letters are ${listed(rules.kinds)}.`,
    );
  const [, promotion] = /\d=?([A-WZ])$/.exec(core) ?? [];
  if (promotion && !rules.promotions.includes(promotion))
    throw new InputError(
      'unreadable-move',
      `${quoted(text)} is not a move: a pawn becomes ${listed(rules.promotions, 'or')}, not ${promotion}.`,
    );
  throw new InputError(
    'unreadable-move',
    `${quoted(text)} is not a move. Give a piece's letter and a cell, or two cells with a dash between.`,
  );
}

export function refuseAmbiguous(position: Position, text: string, readings: readonly Reading[]): never {
  const matches = position.moves.filter((move) => readings.some((reading) => fits(reading, move)));
  const choices = unique(matches.map((move) => makeSan(position, move)));
  throw ambiguous(text, choices);
}

function whyNotStep(position: Position, { task }: Sequel): string {
  const { rules, standing, moves } = position;
  return `${playerName(rules, standing.turn)} is to ${task}, as by ${makeBareSan(position, moves.at(-1)!)}`;
}

/** For a text that no legal move fits. */
export function refuseMove(position: Position, { text, core, castling, readings, exact }: Meaning): never {
  const sequel = sequelDue(position.rules, position.standing);
  if (!position.hasMove) throw illegal(text, 'the game is over');
  if (sequel) throw illegal(text, whyNotStep(position, sequel));
  if (castling) throw illegal(text, whyNotCastling(position, castling));
  const likeliest = exact[0] ?? readings[0];
  if (!likeliest) refuseUnread(position, text, core);
  const letter = likeliest.exact ? undefined : strangeLetterIn(position.rules, core);
  throw illegal(text, `${letter ? `no piece has the letter ${letter}, and ` : ''}${whyNot(position, likeliest)}`);
}
