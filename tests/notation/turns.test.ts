import { describe, expect, it } from 'vitest';
import { parsePlies } from '../../src/notation/plies.ts';
import { parsePosition, startPosition } from '../../src/notation/position.ts';
import { turnsOf } from '../../src/notation/turns.ts';
import { gameOf } from '../support.ts';

/** Each turn as its number, its player and its moves. */
function turns(name: string, moves: string, from?: string): string[] {
  const game = gameOf(name);
  const start = from ? parsePosition(game, from) : startPosition(game);
  const line = parsePlies(start, moves).map(({ move, san }) => ({ move: { code: move.code, san } }));
  return turnsOf(start, line).map(({ index, count, player, number, opens }) =>
    [`${number}${opens ? '.' : '...'}`, game.players[player], ...moves.split(' ').slice(index, index + count)].join(
      ' ',
    ),
  );
}

describe('the turns of a line', () => {
  it('are single moves in chess', () => {
    expect(turns('flat', 'Kd8 Kd1 Kc8', 'white: Ke1 Pa2; black: Ke8; turn: black; move: 7')).toEqual([
      '7... black Kd8',
      '8. white Kd1',
      '8... black Kc8',
    ]);
  });

  it('each have a number in a progressive game, and end at a check', () => {
    expect(turns('flat turns=progressive', 'e4 e5 d5 Bb5 c6 a6')).toEqual([
      '1. white e4',
      '2. black e5 d5',
      '3. white Bb5',
      '4. black c6 a6',
    ]);
  });

  it('share a number in Marseillais', () => {
    expect(turns('flat turns=marseillais', 'e4 d4 e5 d5 a3')).toEqual([
      '1. white e4 d4',
      '1... black e5 d5',
      '2. white a3',
    ]);
  });

  it('may begin in mid-turn', () => {
    expect(turns('flat turns=italian', 'a3 a4 Kd8', 'white: Ke1 Pa2; black: Ke8; series: 3; made: 1')).toEqual([
      '3... white a3 a4',
      '4. black Kd8',
    ]);
  });
});
