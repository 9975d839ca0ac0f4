import { expect, test } from 'vitest';
import { loadGame } from '../../src/games/registry.ts';
import { checkClaim, CLAIMS } from '../../src/lab/claims/index.ts';
import { parseSetup } from '../../src/notation/position.ts';

const examplesOf = (words) => checkClaim(CLAIMS.find(({ claim }) => claim.includes(words))).examples;

test('a claim about a line’s shapes shows one line of each kind, and names its shapes', () => {
  const shown = examplesOf('goes no further').map(({ game, aspect, note }) => {
    const { board, lines } = loadGame(game);
    return [
      lines.rook[aspect.line].cells.map((cell) => board.cells[cell].sides).join(''),
      /reads (\S+),/.exec(note)[1],
    ];
  });
  expect(shown.toSorted()).toEqual([
    ['343', 'triangle-square-triangle'],
    ['545', 'pentagon-square-pentagon'],
    ['5665', 'pentagon-hexagon-hexagon-pentagon'],
  ]);
});

test('the opposition is shown first by kings on one shape, and then by an exception', () => {
  const game = loadGame('4-6-10');
  const shapesUnderKings = examplesOf('opposition').map(({ position }) => {
    const kings = [...parseSetup(game, position).pieces].filter(([, { kind }]) => kind === 'K');
    return new Set(kings.map(([cell]) => game.board.cells[cell].sides)).size;
  });
  expect(shapesUnderKings).toEqual([1, 2]);
});
