import { minBy } from '../../base/collections.ts';
import { capitalised, listed } from '../../base/words.ts';
import { nameOf } from '../../geometry/board.ts';
import { attacksOn, checksOn, kingOf } from '../../rules/inspect.ts';
import { isKing } from '../../rules/pieces.ts';
import { PASS, type Move, type Position } from '../../rules/position.ts';
import { pieceName, pieceOn, playerName } from '../../rules/rules.ts';
import { legOf } from '../legs.ts';
import { PUPIL, type Aim } from './lesson.ts';
import { byRoute } from './twists.ts';

/** An opponent's answer, and the position that it is made in. */
export interface Reply {
  readonly position: Position;
  readonly move: Move;
}

/** What a legal move comes to. */
export interface Verdict {
  readonly isRight: boolean;
  readonly words: string;
  readonly reply?: Reply | undefined;
}

/** The first opponent's capture of the piece on a cell, supposing that any before him leave it be. */
function captureOn(after: Position, cell: number): Reply | undefined {
  for (let position = after; position.setup.turn !== PUPIL; position = position.play({ code: PASS })) {
    const move = position.moves.find(({ victim }) => victim === cell);
    if (move) return { position, move };
  }
  return undefined;
}

/** "the rook on a1 takes your queen by a route that goes over a pole" */
function describeCapture({ position, move }: Reply, verb: string = 'takes'): string {
  const { rules, setup } = position;
  const prey = pieceName(rules, setup.pieces.get(move.victim!)!.kind);
  return `${pieceOn(rules, setup.pieces, move.from)} ${verb} your ${prey}${byRoute(rules.board, legOf(position, move))}`;
}

const right = (words: string): Verdict => ({ isRight: true, words });
const wrong = (words: string, reply?: Reply): Verdict => ({ isRight: false, words, reply });

const TAKES_NOTHING = wrong('That move takes nothing.');

/** How a legal move fares as a mate in one. */
export function mateVerdict(start: Position, move: Move): Verdict {
  const { rules } = start;
  const after = start.play(move);
  const checked = [...rules.players.keys()].find((player) => after.isInCheck(player));
  if (after.outcome?.reason === 'stalemate' && after.outcome.winner === start.setup.turn)
    return right(`${playerName(rules, after.setup.turn)} has no move, which in this game is as good as mate.`);
  if (checked === undefined)
    return wrong(
      after.moves.length === 0 ? 'That is stalemate: it leaves no move, but is not check.' : 'That is not check.',
    );
  const { pieces } = after.setup;
  if (after.isCheckmate && after.outcome?.winner === start.setup.turn) {
    const check = checksOn(rules, pieces, checked)[0]!;
    const mate = rules.players.length > 2 ? 'Mate, which beats both the others' : 'Mate';
    const how = byRoute(rules.board, check) || ', and there is no way out';
    return right(`${mate}. ${capitalised(pieceOn(rules, pieces, check.from))} checks${how}.`);
  }
  const position = after.setup.turn === checked ? after : after.play({ code: PASS });
  const answer = minBy(position.moves, ({ victim }) => Number(victim === undefined));
  if (!answer) return wrong('That is check, but it does not win.');
  const reply = { position, move: answer };
  const cell = nameOf(rules.board, answer.to);
  if (answer.victim !== undefined) return wrong(`That is check, but ${describeCapture(reply)}.`, reply);
  return isKing(answer.piece)
    ? wrong(`That is check, but the king escapes to ${cell}.`, reply)
    : wrong(`That is check, but ${pieceOn(rules, pieces, answer.from)} stops it on ${cell}.`, reply);
}

/** For each lesson of one move, how a legal move fares. `hero` is the cell of the piece that it is about. */
export const VERDICTS: Readonly<
  Record<Exclude<Aim, 'walk'>, (start: Position, move: Move, hero: number | undefined) => Verdict>
> = {
  take(start, move) {
    if (move.victim === undefined) return TAKES_NOTHING;
    const reply = captureOn(start.play(move), move.to);
    return reply
      ? wrong(`That one was defended: ${describeCapture(reply)}.`, reply)
      : right(`Yes. Nothing defended ${pieceOn(start.rules, start.setup.pieces, move.victim)}.`);
  },

  save(start, move, hero) {
    const cell = move.from === hero ? move.to : hero!;
    const after = start.play(move);
    const reply = captureOn(after, cell);
    return reply
      ? wrong(`${move.from === hero ? 'Not there' : 'That leaves it'}: ${describeCapture(reply)}.`, reply)
      : right(`Safe. Nothing can take ${pieceOn(start.rules, after.setup.pieces, cell)}.`);
  },

  exchange({ rules, setup: { pieces } }, { victim, from, exchange }) {
    if (victim === undefined) return TAKES_NOTHING;
    if (!exchange) return wrong(`That takes ${pieceOn(rules, pieces, victim)}, which is not the one.`);
    const others = attacksOn(rules, pieces, victim, pieces.get(victim)!.player)
      .filter((attack) => pieces.get(attack.from)!.player !== PUPIL)
      .map((attack) => playerName(rules, pieces.get(attack.from)!.player));
    const help = others.length > 0 ? `${listed([...new Set(others)])} attacked that one too. ` : '';
    return right(`Yes. ${help}Your ${pieceName(rules, pieces.get(from)!.kind)} leaves the board with it.`);
  },

  give(start, move) {
    const reply = captureOn(start.play(move), move.to);
    return reply
      ? right(`Yes: ${describeCapture(reply, 'must take')}.`)
      : wrong(`Nothing can take it on ${nameOf(start.rules.board, move.to)}.`);
  },

  escape: (start, move) =>
    right(`Safe. Nothing attacks ${nameOf(start.rules.board, kingOf(start.play(move).setup.pieces, PUPIL)!)}.`),

  mate: mateVerdict,
};
