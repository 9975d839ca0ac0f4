import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { attempt } from '../../src/base/attempt.ts';
import { makeFen } from '../../src/notation/fen.ts';
import { readGame } from '../../src/notation/pgn/read.ts';
import { splitGames } from '../../src/notation/pgn/split.ts';
import { makeMoveText, makePgn } from '../../src/notation/pgn/write.ts';
import { makePlies, parsePlies, pliesOf, plyOf } from '../../src/notation/plies.ts';
import { makePosition, parsePosition } from '../../src/notation/position.ts';
import { parseMove } from '../../src/notation/read-move.ts';
import { withComment, withMove } from '../../src/notation/record-edits.ts';
import { newRecord, positionAt } from '../../src/notation/record.ts';
import { makeSan } from '../../src/notation/write-move.ts';
import { PIECE_KINDS } from '../../src/rules/pieces.ts';
import { holds, scattered } from '../arbitrary.ts';
import { after, gameOf, positionOf, refusal } from '../support.ts';

const read = (text) => splitGames(text).map((source) => readGame(source));
const only = (text) => {
  const games = read(text);
  expect(games.map(({ faults }) => faults)).toEqual([[]]);
  return games[0].record;
};
const movesOf = (record) => makePgn(record).split('\n\n')[1].trim().replaceAll('\n', ' ');
const sanOf = (position, text) => makeSan(position, parseMove(position, text));

const PROGRESSIVE = '[Options "turns=progressive"]\n';
const MARSEILLAIS = '[Options "turns=marseillais"]\n';
const MID_TURN = '[Position "white: Ke1 Pa2; black: Ke8; series: 3; made: 1"]\n';

describe('turns of several moves in PGN', () => {
  test.each([
    [PROGRESSIVE, '1. e4 2. e5 d5 3. d4 Bg5 Bxd8 *'],
    [PROGRESSIVE, '1. e4 2. e5 {so} 2... d5 (2... f5 3. Qh5+ 4. g6) 3. Bb5+ (3. d4 $1 3... a3) 4. c6 1-0'],
    [PROGRESSIVE, '1. e4 2. e5 f6 3. -- 4. a6 -- 5. a3 *'],
    [PROGRESSIVE + MID_TURN, '3... a3 a4 4. Kd8 *'],
    [MARSEILLAIS, '1. e4 e5 d6 dxe5 2. Bb5+ c6 cxb5 3. a3 *'],
    [MARSEILLAIS, '1. e4 {a} 1... d4 {b} 1... e5 (1... d5 dxe4 2. a3) 1... d5 2. a3 *'],
  ])('%s%s is written as it was read', (tags, moves) => {
    expect(movesOf(only(`${tags}\n${moves}`))).toBe(moves);
  });

  test.each([
    '1 e4 2 e5, d5 3 d4, Bg5, Bxd8',
    '1.e4\n2.e5,d5\n3.d4,Bg5,Bxd8',
    '1. e4 2... e5/d5 3. d4/Bg5/Bxd8',
    '1. e4 1... e5 d5 2. d4 Bg5 Bxd8',
    'e4 e5 d5 d4 Bg5 Bxd8',
    '1 e4 2 e5 d5 3 d4/Lg5/Lxd8',
  ])('%j is read', (moves) => {
    expect(makeMoveText(only(PROGRESSIVE + moves))).toBe('e4 e5 d5 d4 Bg5 Bxd8');
  });

  test.each([
    ['1. e4 2. e5 3. d4', 'line 2, move 2…: "3." begins a turn, but Black has still to make move 2 of 2.'],
    ['1. e4 2. e5 d5 3. d4 Bg5 Bh7', 'line 2, move 3…: "Bh7" is illegal'],
    ['[FEN "4k3/8/8/8/8/8/P7/4K3 w - - 0 5"]\n5. a3', 'a Position tag must give "series: 5", which FEN cannot.'],
  ])('%j is a fault', (moves, fault) => {
    expect(read(PROGRESSIVE + moves)[0].faults).toEqual([expect.stringContaining(fault)]);
  });

  test.each([
    ['flat turns=progressive', 'series: 3; made: 3', 'This turn has 3 moves'],
    ['flat turns=progressive', 'series: 0', 'The series must be a whole number from 1'],
    ['flat turns=marseillais', 'series: 2', 'do not count turns'],
    ['flat turns=marseillais', 'Re4; made: 1', "No king is in check in mid-turn, but White's is"],
    ['flat', 'made: 1', 'This turn has 1 move'],
  ])('in %s, a position with %j is refused', (game, rest, words) => {
    expect(refusal(() => positionOf(game, `white: Ke1; black: Ka8; ${rest}`)).message).toContain(words);
  });

  test('a position that FEN cannot hold is written whole', () => {
    const text = 'white: Ke1 Pa4 Pc4; black: Ke8 Pb4; turn: black; ep: a3 c3';
    const start = positionOf('flat turns=marseillais', text);
    expect(makePgn(newRecord(start.rules, start))).toContain(`[Position "${text}"]`);
  });
});

describe('the tags of rules and pieces', () => {
  test('are read in any case, and written in one', () => {
    const pgn = makePgn(only('[pieces "n=camel, g = gQ"]\n1. Nc4'));
    expect(pgn).toContain('[Pieces "N=C G=gQ"]\n[Variant "flat"]\n\n1. Nc4 *');
  });

  test.each([
    ['Antichess', { aim: 'losing' }],
    ['Losing chess', { aim: 'losing' }],
    ['progressive', { turns: 'progressive' }],
    ['Marseillais Chess', { turns: 'marseillais' }],
  ])('the variant %s is a rule on the flat board', (name, options) => {
    const { game } = only(`[Variant "${name}"]\n[Options "kamikaze=on"]\n1. e3`);
    expect([game.definition.id, game.options]).toMatchObject(['flat', { ...options, kamikaze: 'on' }]);
  });

  test.each([
    ['[Options "kamikaze=on"]\n[Pieces "G=gL"]', /^Game 1, line 2: In the Pieces tag: .*L/],
    ['[Event "?"]\n[Pieces "X=W"]', /^Game 1, line 2: In the Pieces tag: X is the name of a pole/],
    [
      '[Pieces "G=gQ"]\n[Options "aim=losing must-check=on"]',
      /^Game 1, line 2: In the Options tag: .*cannot be combined/,
    ],
    ['[Event "?"]\n[Pieces "Q=pQ R=gQ N=NNCCZZ"]\n[FEN "8/8/8/8/8/8/8/G7"]', /line 3: In the FEN tag: .*"G"/],
    [
      '[Event "?"]\n[Pieces "Q=NNCCZZ R=HH P=DD"]',
      /line 2: In the Pieces tag: These pieces cannot start from the array/,
    ],
    ['[Event "?"]\n1. Cc3', /line 2, move 1: "Cc3" .*no piece has the letter C/],
    ['[Event "?"]\n1. Ge4', /line 2, move 1: "Ge4" .*no piece has the letter G/],
    ['[FEN "7k/P7/8/8/8/8/8/K7"]\n1. a8=G', /line 2, move 1: .*a pawn becomes Q, R, B or N, not G/],
  ])('%j names the place and the cause', (text, fault) => {
    // With the letter C alone, the game would be read as French.
    expect(read(`${text}\nNf6 *`)[0].faults).toEqual([expect.stringMatching(fault)]);
  });

  test('a letter that the game has is never taken for another language’s', () => {
    const tags = '[Pieces "D=WD C=RN"]\n[Position "white: Ka1 Qd2 Ng1 Dd3 Cb1; black: Kh7"]\n';
    const [english, german] = read(`${tags}1. Dd4 Kh8 2. Cc3 *\n\n${tags}1. Dd4 Kh8 2. Sf3 *`);
    expect([makeMoveText(english.record), english.warnings]).toEqual(['Dd4 Kh8 Cc3', []]);
    expect([makeMoveText(german.record), german.warnings]).toEqual([
      'Dd4 Kh8 Nf3',
      [expect.stringMatching(/reads S as N\.$/)],
    ]);
  });

  test('a move by an added piece is not taken for prose', () => {
    const [{ faults }] = read('[Pieces "G=W"]\n[FEN "7k/8/8/8/8/8/8/K5G1"]\n1. Gg2 Kh7\n\n2. Gg3 wins');
    expect(faults).toEqual([expect.stringContaining('"wins" is not a move')]);
  });
});

describe('SAN with any letter', () => {
  test('tells a piece from a file', () => {
    const position = positionOf('flat C=RN G=gQ', 'white: Ka1 Cb3 Gg4 Pc3 Pf4; black: Kh8 Nd4');
    expect(['Cxd4', 'cxd4', 'Ge4', 'ge4', 'cd4', 'cb4'].map((text) => sanOf(position, text))).toEqual([
      'Cxd4',
      'cxd4',
      'Ge4',
      'Ge4',
      'cxd4',
      'Cb4',
    ]);
  });

  test('tells castling from a piece called O, and from a king’s long step', () => {
    const setup = 'white: Ke1 Rh1 Oa1; black: Ka8; castling: h1';
    const position = positionOf('flat O=W', setup);
    const moves = ['O-O', 'Oa2', 'O-a2', 'e1-g1'].map((text) => parseMove(position, text));
    expect(moves.map((move) => makeSan(position, move))).toEqual(['O-O', 'Oa2', 'Oa2', 'O-O']);
    expect(parsePlies(position, makePlies([plyOf(position, moves[0])]))[0].san).toBe('O-O');

    const leaping = positionOf('flat K=WFD', setup.replace(' Oa1', ''));
    expect(makeSan(leaping, parseMove(leaping, 'e1-g1'))).toBe('Kg1');
    expect(refusal(() => parseMove(leaping, 'O-O')).message).toContain('K=WFD');
  });

  test.each(['a8=G', 'a8G', 'a7a8g', 'a8(G)', 'a8/G', 'a8=G*'])('promotes by %s', (move) => {
    const tags = `${PROGRESSIVE}[Pieces "G=gQ"]\n[FEN "7k/P7/8/8/8/8/8/K7"]\n`;
    expect(makeMoveText(only(tags + move))).toBe('a8=G');
  });

  test('makes and tells apart several kings in Losing chess', () => {
    const position = after(positionOf('flat aim=losing', 'white: Kc8 Pa7; black: Ph4'), 'a8K h3');
    expect(refusal(() => parseMove(position, 'Kb8')).message).toContain('Kab8 or Kcb8');
    expect(makeFen(position.rules, position.setup)).toBe('K1K5/8/8/8/8/7p/8/8 w - - 0 2');
  });
});

const RULES = [
  ['turns=progressive', 'turns=italian', 'turns=marseillais'],
  ['aim=losing', 'choice=unambiguous', 'must-check=on'],
  ['kamikaze=on', 'grid=on', 'monochrome=on', 'null-move=on'],
];
const piece = fc
  .tuple(fc.constantFrom(...PIECE_KINDS), fc.constantFrom('gQ', 'NN', 'mRcpR', 'RN', 'WD', 'fWfF'))
  .map((parts) => parts.join('='));
const games = fc
  .tuple(
    fc.constantFrom('flat', 'flat', 'cylinder', '3-4-5-4'),
    fc.uniqueArray(piece, { maxLength: 3, size: 'max', selector: ([letter]) => letter }),
    ...RULES.map((rivals) => fc.option(fc.constantFrom(...rivals), { freq: 3 })),
  )
  .map((parts) => attempt(() => gameOf(parts.flat().filter(Boolean).join(' '))).value)
  .filter(Boolean);

test('under random rules and pieces, moves, positions and whole records are read as they were written', () => {
  const starts = games.chain((game) => scattered(game, { most: 14 }));
  holds(40, fc.noShrink(starts), fc.array(fc.nat(9999), { minLength: 12, maxLength: 12 }), (start, picks) => {
    const game = start.rules;
    let placed = { record: newRecord(game, start), path: [0] };
    for (const pick of picks) {
      const position = positionAt(placed.record, placed.path);
      const { moves } = position;
      if (moves.length === 0) break;
      for (const text of [makePosition(position), makeFen(game, position.setup)].filter(Boolean))
        expect(parsePosition(game, text).setup).toEqual(position.setup);
      const [main, other] = [pick, pick >> 3].map((index) => plyOf(position, moves[index % moves.length]));
      for (const ply of position === start ? moves.flatMap((move) => pliesOf(start, [move])) : [main, other])
        for (const text of [ply.san, makePlies([ply])]) expect(parseMove(position, text).code).toBe(ply.move.code);

      const { record, path } = withMove(placed, { code: main.move.code, san: main.san });
      const forked = withMove({ record, path: placed.path }, { code: other.move.code, san: other.san }).record;
      placed = { record: [record, forked, withComment({ record, path }, 'so')][pick % 3], path };
    }
    const again = only(makePgn(placed.record));
    expect([again.game === game, again.start.setup, again.line]).toEqual([true, start.setup, placed.record.line]);
  });
});
