import { expect, test } from 'vitest';
import { loadGame } from '../../src/games/registry.ts';
import { checkClaim, CLAIMS, GAME_CLAIMS } from '../../src/lab/claims/index.ts';
import { winsWithin } from '../../src/lab/claims/wins-within.ts';
import { parsePlies } from '../../src/notation/plies.ts';
import { parsePosition, parseSetup, startPosition } from '../../src/notation/position.ts';
import { positionOf } from '../support.ts';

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

test('the claims about the other games come out as they should, and each example can be set up', () => {
  const checked = GAME_CLAIMS.filter(({ claim }) => !claim.includes('series')).map((claim) => checkClaim(claim));
  expect(checked.map(({ holds }) => holds).join(' ')).toBe('yes nearly yes yes nearly yes yes yes no nearly yes');
  const evidence = checked.map((claim) => claim.evidence).join(' ');
  for (const finding of [
    'takes the king by move 5',
    '2 Qh5 mates on move 4',
    '1 way',
    'mate in 24 at most',
    '24 of the 96',
    '0 of the 2',
    'f8 is the knight',
  ])
    expect(evidence).toContain(finding);
  for (const { game: id, options, position, aspect } of checked.flatMap(({ examples }) => examples)) {
    const game = loadGame(id, options);
    expect(() =>
      parsePlies(position ? parsePosition(game, position) : startPosition(game), aspect.moves ?? ''),
    ).not.toThrow();
  }
});

test('a forced win is found at its length and no sooner, and a stalemate is none', () => {
  const position = positionOf('flat', 'white: Kf6 Ra1; black: Kh8');
  expect([1, 3].map((plies) => winsWithin(position, 0, plies))).toEqual([false, true]);
  expect(winsWithin(positionOf('flat', 'white: Kf7 Qg6; black: Kh8; turn: black'), 0, 4)).toBe(false);
});
