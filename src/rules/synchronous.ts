import { groupBy, unique, uniqueBy } from '../base/collections.ts';
import { capitalised, withArticle } from '../base/words.ts';
import { nameOf } from '../geometry/board.ts';
import { openRoutes } from './inspect.ts';
import type { Piece } from './pieces.ts';
import { Position, type Move } from './position.ts';
import { courseOf, type Route } from './routes.ts';
import { pieceName, playerName } from './rules.ts';

export const STEP_NAMES = ['kind of piece', 'piece', 'direction', 'destination'] as const;

/** One way through the four steps. A move that two directions lead to is two choices. */
export interface Choice {
  readonly move: Move;
  readonly route: Route;
  /** What is announced at each step, as text. */
  readonly steps: readonly string[];
}

/** The steps that both players have taken so far, each as White's and then Black's. */
export type Revealed = readonly (readonly string[])[];

/** The same position, with the moves of one player. */
export const seenBy = (position: Position, player: number): Position =>
  position.setup.turn === player ? position : Position.from(position.rules, { ...position.setup, turn: player });

/** Every choice of a player, at the start of a turn. A direction is named by its first cell and its line. */
export function choicesOf(position: Position, player: number): Choice[] {
  const { rules, setup, moves } = seenBy(position, player);
  const name = (cell: number): string => nameOf(rules.board, cell);
  const lines = [...rules.lines.rook, ...rules.lines.bishop];
  return [...groupBy(moves, ({ from }) => from)].flatMap(([from, own]) => {
    const routes = groupBy(openRoutes(rules, setup.pieces, from, [], setup.castling), ({ to }) => to);
    const choices = own.flatMap((move) =>
      routes.get(move.to)!.map((route) => {
        const direction = `${name(courseOf(route)[0] ?? route.to)}${route.line ? `~${lines.indexOf(route.line)}` : ''}`;
        return {
          move,
          route,
          steps: [
            move.piece.kind,
            name(from),
            direction,
            `${name(move.to)}${move.promotion ? `=${move.promotion}` : ''}`,
          ],
        };
      }),
    );
    return uniqueBy(choices, ({ steps }) => steps.join());
  });
}

/** Those of a player's choices that fit what has been revealed. */
export const stillOpen = (choices: readonly Choice[], revealed: Revealed, player: number): Choice[] =>
  choices.filter(({ steps }) => revealed.every((pair, step) => pair[player] === steps[step]));

/** What can be announced at a step, given the choices still open. */
export const optionsAt = (open: readonly Choice[], step: number): string[] =>
  unique(open.map(({ steps }) => steps[step]!));

/** The player's own piece that a move would take, if it would. */
export function ownVictim({ setup }: Position, { to, piece }: Move): Piece | undefined {
  const target = setup.pieces.get(to);
  return target?.player === piece.player ? target : undefined;
}

/** What came of one of a turn's two moves. */
export type Fate = 'moved' | 'captured' | 'captured own' | 'missed' | 'swapped' | 'collided';

function fateOf({ setup }: Position, move: Move, other: Move): Fate {
  if (move.to === other.to) return 'collided';
  if (move.to === other.from) return other.to === move.from ? 'swapped' : 'missed';
  const target = setup.pieces.get(move.to);
  return !target ? 'moved' : target.player === move.piece.player ? 'captured own' : 'captured';
}

/** What happened in a turn, in a sentence or two. */
export function describeTogether(before: Position, first: Move, second: Move): string {
  const { rules, setup } = before;
  const named = ({ player, kind }: Piece): string => `${playerName(rules, player)}’s ${pieceName(rules, kind)}`;
  const account = (move: Move, other: Move): string => {
    const [cell, target] = [nameOf(rules.board, move.to), setup.pieces.get(move.to)];
    const fate = fateOf(before, move, other);
    if (fate === 'swapped')
      return `a swap: ${named(move.piece)} and ${named(other.piece)} went for each other, and changed places.`;
    if (fate === 'collided')
      return `a collision on ${cell}: ${named(move.piece)} and ${named(other.piece)} are both gone${target ? `, with ${named(target)}` : ''}.`;
    if (fate === 'missed')
      return `a miss: ${named(move.piece)} landed on ${cell}, which the ${pieceName(rules, other.piece.kind)} had left.`;
    if (fate === 'moved') return `${named(move.piece)} went to ${cell}.`;
    const victim = pieceName(rules, target!.kind);
    return `a capture: ${named(move.piece)} took ${fate === 'captured' ? withArticle(victim) : `its own ${victim}`} on ${cell}.`;
  };
  const shared = ['swapped', 'collided'].includes(fateOf(before, first, second));
  return [account(first, second), ...(shared ? [] : [account(second, first)])].map(capitalised).join(' ');
}
