import { expect, test } from 'vitest';
import { flat } from '../../src/games/flat.ts';
import { boardOf } from '../../src/games/registry.ts';
import { cellNamed } from '../../src/geometry/board.ts';
import { whyNoTableFor } from '../../src/lab/requirements.ts';
import { makePosition, parsePosition } from '../../src/notation/position.ts';
import { makeRules } from '../../src/rules/make-rules.ts';
import { isPawn } from '../../src/rules/pieces.ts';
import { leap, peaceful } from '../../src/rules/routes.ts';
import { after, refusal, targets } from '../support.ts';

// What a board may ask of the kernel, each tried alone on the ordinary board.

const board = boardOf(flat);
const usual = flat.rules(board, {});
const cell = (name) => cellNamed(board, name);
const withRule = (rule) => makeRules({ ...usual, hooks: [{ name: 'this rule', ...rule }] });

test('a stalemate can lose', () => {
  const text = 'white: Kc7 Qb6; black: Ka8; turn: black';
  expect(parsePosition(withRule({}), text).outcome).toEqual({ winner: undefined, reason: 'stalemate' });
  expect(parsePosition(withRule({ stalemate: 'loses' }), text).outcome).toEqual({ winner: 0, reason: 'stalemate' });
});

test('perpetual check can lose, while another repetition draws', () => {
  const start = parsePosition(withRule({ perpetualCheck: 'loses' }), 'white: Ka1 Rg1; black: Kh8');
  const twice = (moves) => after(start, `${moves} ${moves}`).outcome;
  expect(twice('Rh1 Kg8 Rg1 Kh8')).toMatchObject({ winner: 1, reason: 'repetition' });
  expect(twice('Rh1 Kg8 Rh2 Kf8 Rg2 Ke8 Rg1 Kf8 Kb1 Kf7 Rf1 Kg8 Rg1 Kh8 Ka1 Kh7 Rg2 Kh8 Rg3 Kh7 Rg1 Kh8')).toEqual({
    winner: undefined,
    reason: 'repetition',
  });
});

test('a first move is open to an unmoved piece, and a king’s neither in check nor through it', () => {
  const first = { ...peaceful(leap(cell('e3'), [cell('e2')])), unmoved: true, guarded: true };
  const [king, ...others] = usual.pieces;
  const rules = makeRules({
    ...usual,
    castlings: [],
    pieces: [
      { ...king, routes: (from) => [...king.routes(from, 0), ...(from === cell('e1') ? [first] : [])] },
      ...others,
    ],
    unmoved: [{ cell: cell('e1'), piece: { kind: 'K', player: 0 } }],
  });
  const at = (black) => parsePosition(rules, `white: Ke1; black: Kh8 ${black}; unmoved: e1`);
  expect(makePosition(at('Pa7'))).toBe('white: Ke1; black: Kh8 Pa7; turn: white; unmoved: e1');
  expect(['Pa7', 'Ra1', 'Ra2', 'Ra3', 'Pe3'].map((black) => targets(at(black), 'e1').includes('e3'))).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
  expect(refusal(() => after(at('Pa7'), 'Kd1 a6 Ke1 a5 e1-e3')).message).toContain('only a king that has never moved');
  expect(refusal(() => after(at('Ra1'), 'e1-e3')).message).toContain('a king in check has only his usual move');
  expect(refusal(() => parsePosition(rules, 'white: Kd1; unmoved: d1')).message).toContain('d1 cannot be unmoved');
});

test('a second kind of pawn promotes, and takes and is taken en passant', () => {
  const prince = { ...usual.pieces.find(isPawn), kind: 'I', name: 'prince', pawnlike: true };
  const rules = makeRules({ ...usual, pieces: [...usual.pieces, prince] });
  const start = parsePosition(rules, 'white: Ia7 Ie2 Pg2; black: Pd4 Ih4; clock: 9');
  expect(makePosition(after(start, 'Ie4 dxe3 g4 Ixg3 Ia8=N'))).toBe('white: Na8; black: Ig3 Pe3; turn: black; move: 3');
  expect(refusal(() => parsePosition(rules, 'white: Ia8')).message).toContain('it would have promoted there');
  const opposed = [
    { kind: 'I', player: 0 },
    { kind: 'P', player: 1 },
  ];
  expect(whyNoTableFor(rules, opposed)).toContain('a prince might take or be taken');
});
