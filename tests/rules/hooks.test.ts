import { expect, test } from 'vitest';
import { pickFrom, seeded } from '../../src/base/random.ts';
import { cellNamed } from '../../src/geometry/board.ts';
import { makePosition } from '../../src/notation/position.ts';
import { compile } from '../../src/rules/core/compile.ts';
import { HashedState } from '../../src/rules/core/hashing.ts';
import { State } from '../../src/rules/core/state.ts';
import { whyIllegal } from '../../src/rules/illegal.ts';
import { OPTIONAL_RULES } from '../../src/rules/variants/index.ts';
import { after, longMoves, positionOf } from '../support.ts';

test.each([
  ['flat aim=losing', 'white: Ra1 Nh1; black: Pa7', 'h1-g3', 'a capture can be made, and so must be'],
  ['flat aim=losing', 'white: Ra1 Nh1; black: Pa7', 'a1-b2', 'the rook on a1 has no route to b2'],
  ['cylinder aim=losing null-move=on', 'white: Ra1; black: Pa7', 'a1-a1', 'a capture can be made, and so must be'],
  ['flat choice=unambiguous', '', 'g1-f3', 'the pawn on f2 can go there too'],
  ['flat choice=unambiguous', 'white: Ke1 Rh1; castling: h1', 'e1-g1', 'O-O is not allowed under choice=unambiguous'],
  ['flat turns=italian', 'white: Ra1; black: Kh8; series: 3', 'a1-a8', 'only the last move of a turn may give check'],
  ['flat turns=marseillais', 'white: Ke1; black: Rd8', 'e1-d1', 'the king would be in check from the rook on d8'],
  [
    'flat turns=progressive',
    'white: Pe5; black: Pd5; series: 3; made: 1',
    'e5-d6',
    'a pawn goes to d6 only to capture',
  ],
  ['flat must-check=on', 'white: Ra1; black: Kh8', 'a1-a2', 'a check can be given, and so must be'],
  ['flat must-check=on', 'white: Ke1 Re2; black: Kh8 Re7', 'e2-h2', 'the king would be in check from the rook on e7'],
  ['flat kamikaze=on', 'white: Ke1; black: Ne2', 'e1-e2', 'a king never captures'],
  ['flat kamikaze=on', 'white: Ke1 Re2; black: Re7 Re8', 'e2-e7', 'the king would be in check from the rook on e8'],
  ['flat kazan=on', 'white: Ka1 Na3 Nc3 Pb5; black: Ra8 Bh8', 'b5-b6', 'the king would not be safe under kazan=on'],
  ['flat grid=on', 'white: Ra1', 'a1-a2', 'a move must leave its block'],
  ['flat monochrome=on', 'white: Ra1', 'a1-a2', 'a move must stay on its colour'],
  ['4-6-10 monochrome=on', 'white: Ra1', 'a1-a2', 'a move must stay on its shape'],
  ['flat monochrome=on', 'white: Ke1 Ra1; castling: a1', 'e1-c1', 'O-O-O is not allowed under monochrome=on'],
  [
    'flat monochrome=on',
    'white: Ke1 Rh1; black: Rb1; castling: h1',
    'e1-g1',
    'the rook on b1 attacks f1, which the king must cross',
  ],
  ['flat G=gQ', 'white: Ga1 Kh2', 'a1-a4', 'there is no piece on a3 to hop over'],
  ['flat G=gQ', 'white: Ga1 Pa2 Pa3', 'a1-a4', 'the pawn on a2 is in the way'],
  ['flat G=gQ', 'white: Ke1 Nc3; black: Ge8', 'c3-e2', 'the king would be in check from the grasshopper on e8'],
  [
    'flat G=gQ',
    'white: Ke1 Rh1 Pf2; black: Gf8; castling: h1',
    'e1-g1',
    'the grasshopper on f8 attacks f1, which the king must cross',
  ],
  [
    'flat G=gQ',
    'white: Ke1 Rh1; black: Ga1; castling: h1',
    'e1-g1',
    'the king would be in check from the grasshopper on a1',
  ],
  ['flat C=mRcpR', 'white: Ca1; black: Pa5', 'a1-a5', 'there is no piece between a1 and a5 to hop over'],
  ['flat C=mRcpR', 'white: Ca1 Pa2 Pa3; black: Pa5', 'a1-a5', 'the pawn on a3 is in the way'],
  ['flat N=nN', 'white: Nb1 Pb2', 'b1-c3', 'the pawn on b2 is in the way'],
  ['flat K=WFD', 'white: Ke1; black: Rg8', 'e1-g1', 'the king would be in check from the rook on g8'],
])('in %s, with %s, %s is illegal since %s', (spec, text, move, reason) => {
  const position = positionOf(spec, text);
  const [from, to] = move.split('-').map((name) => cellNamed(position.rules.board, name));
  expect(longMoves(position)).not.toContain(move);
  expect(whyIllegal(position, from, to).reason).toBe(reason);
});

test('a king that can leap to his castling cell has one move there, which leaves the rook', () => {
  const position = positionOf('flat K=WFD', 'white: Ke1 Rh1; castling: h1');
  expect(makePosition(after(position, 'Kg1'))).toContain('white: Kg1 Rh1');
});

test.each(['aim=losing', 'choice=unambiguous'])('with %s, a king may cross an attacked pole', (rule) => {
  expect(longMoves(positionOf(`globe-2 ${rule}`, 'white: Ke1; black: Kc8 Rc4'))).toContain('e1-a1');
});

test('an en passant cell is kept while it makes another move ambiguous', () => {
  const position = after(
    positionOf('flat choice=unambiguous', 'white: Ka1 Pe5 Nc4; black: Kh8 Pd7; turn: black'),
    'd5',
  );
  expect(longMoves(positionOf('flat choice=unambiguous', makePosition(position)))).not.toContain('c4-d6');
});

const RULES = OPTIONAL_RULES.filter(({ together }) => !together).map(({ option, value, varies }) =>
  [varies ?? [], `${option}=${value}`].flat().join(' '),
);
const BUSY = 'r3k2r/3p1p1p/1P6/2P1P1P1/1p1p1p2/7p/P1P1P1P1/R3K2R w KQkq - 0 1';

const snapshot = (hashed) => ({
  ...hashed.state.toSetup(1),
  kings: [...hashed.state.kings],
  hash: `${hashed.low} ${hashed.high}`,
});

test.each([...RULES, 'turns=marseillais kamikaze=on', 'turns=progressive aim=losing kamikaze=on'])(
  'under %s, unmaking restores the state, and the hash is of the state alone',
  (rule) => {
    const random = seeded(13);
    let position = positionOf(`cylinder ${rule}`, BUSY);
    const [hashed, fresh] = [0, 1].map(() => new HashedState(new State(compile(position.rules)).load(position.setup)));
    const known = new Map();
    const textOf = ({ pieces, turn, castling, enPassant, series, made }) =>
      JSON.stringify([[...pieces], turn, castling, enPassant, series, made]);
    for (let ply = 0; ply < 8 && position.moves.length > 0; ply++) {
      const before = snapshot(hashed);
      for (const { code } of position.moves) {
        hashed.make(code);
        const made = snapshot(hashed);
        fresh.state.load(made);
        fresh.reset();
        expect(snapshot(fresh).hash).toBe(made.hash);
        expect(known.get(made.hash) ?? textOf(made)).toBe(textOf(made));
        known.set(made.hash, textOf(made));
        hashed.unmake(code);
        expect(snapshot(hashed)).toEqual(before);
      }
      const move = pickFrom(position.moves, random);
      hashed.make(move.code);
      position = position.play(move);
    }
    expect(known.size).toBeGreaterThan(20);
  },
);
