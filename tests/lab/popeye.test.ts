import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { makeOptions } from '../../src/games/options.ts';
import { makePieces } from '../../src/games/pieces.ts';
import { solvePopeye } from '../../src/index.ts';
import { readPopeye } from '../../src/lab/problems/popeye/file.ts';
import { looksLikePopeye } from '../../src/lab/problems/popeye/recognise.ts';
import { FAIRY_WALKS } from '../../src/lab/problems/popeye/vocabulary.ts';
import { twinsOf } from '../../src/lab/problems/twins.ts';
import { makeStipulation } from '../../src/lab/solver/stipulation.ts';
import { makePosition } from '../../src/notation/position.ts';
import { refusal, targets } from '../support.ts';

const FILE = readFileSync(new URL('../fixtures/problems.inp', import.meta.url), 'utf8');
const KINGS = 'pieces white Ke1 Rh1 black Kc8';

const read = (body) => readPopeye(`beginproblem\n${body}\nendproblem`)[0];

function problemsIn(body) {
  const { value, fault } = read(body);
  expect(fault).toBeUndefined();
  return twinsOf(value.diagram, value.twins).map(({ problem }) => problem.value);
}

const described = (body) =>
  problemsIn(body).map(({ game, position, stipulation }) =>
    [makeStipulation(stipulation), ...makeOptions(game), ...makePieces(game), makePosition(position)].join(' '),
  );

const verdicts = (file) =>
  [...solvePopeye(file)].map(({ solved }) => [solved, ...solved.twins].map((twin) => twin.verdict));

test('each problem of a file is solved, however the file was saved', () => {
  const expected = verdicts(FILE);
  expect(expected).toEqual([
    ['1 key: sound'],
    ['2 solutions, as intended: sound', '2 solutions, as intended: sound'],
    [expect.stringMatching(/^1 key/)],
  ]);
  for (const file of [
    `\uFEFF${FILE.replaceAll('\n', '\r\n')}`,
    Buffer.from(`\uFEFF${FILE}`, 'utf16le'),
    `For the May issue\n\n${FILE.replaceAll(/ +/g, '\t')}\nBest wishes`,
    FILE.replace('BeginProblem', '').replace('EndProblem', ''),
    FILE.replaceAll('NextProblem', 'EndProblem\nBeginProblem'),
  ])
    expect(verdicts(file)).toEqual(expected);
});

test.each([
  [`stip #2 ${KINGS}`, ['#2 white: Ke1 Rh1; black: Kc8; turn: white; castling: h1']],
  [`STIP H#2,5 ${KINGS.toUpperCase()} OPTI NOCA E1`, ['h#2.5 white: Ke1 Rh1; black: Kc8; turn: white']],
  ['stip h# 2 piec whit K a1; Sb7, Pe5d5 blac ka8', ['h#2 white: Ka1 Nb7 Pd5 Pe5; black: Ka8; turn: black']],
  ['stip h#3 opti white fors k1K5/p7', ['h#2.5 white: Kc8; black: Ka8 Pa7; turn: white']],
  ['stip hs#3 opti white fors k1K5/p7', ['hs#2.5 white: Kc8; black: Ka8 Pa7; turn: black']],
  ['stip ser-#7 opti halfdupl cond grid fors k1K5/p7', ['ser-#7 grid=on white: Kc8; black: Ka8 Pa7; turn: black']],
  ['stip #1 fors k1K5/16/3pP3 opti enpassant d7d6d5', ['#1 white: Kc8 Pe5; black: Ka8 Pd5; turn: white; ep: d6']],
  ['stip #1 fors k1K5/N.rh-S+g4', ['#1 G=gQ H=NN A=gR white: Kc8 Gd7 Ha7; black: Ka8 Nc7 Ab7; turn: white']],
  [
    'stip h#1 opti duplex fors k1K5/p7',
    ['h#1 white: Kc8; black: Ka8 Pa7; turn: black', 'h#1 white: Kc8; black: Ka8 Pa7; turn: white'],
  ],
  [
    'stip #1 cond mono fors k1K5/p7 zero move a7 a6 twin cont add white Gh1 stip h#1 twin cond grid rem a7',
    [
      '#1 monochrome=on white: Kc8; black: Ka8 Pa6; turn: white',
      'h#1 monochrome=on G=gQ white: Kc8 Gh1; black: Ka8 Pa6; turn: black',
      '#1 grid=on white: Kc8; black: Ka8; turn: white',
    ],
  ],
  [
    'stip #1 fors k1K5/7G twin substitute g s',
    ['#1 G=gQ white: Kc8 Gh7; black: Ka8; turn: white', '#1 white: Kc8 Nh7; black: Ka8; turn: white'],
  ],
  [
    'stip #1 pieces white Ke1 Rh2 black Kc8 opti nocastling h1 twin move h2 h1',
    ['#1 white: Ke1 Rh2; black: Kc8; turn: white', '#1 white: Ke1 Rh1; black: Kc8; turn: white'],
  ],
])('%s', (body, expected) => {
  const sorted = (text) => text.split(/;? /).toSorted();
  expect(described(body).map(sorted)).toEqual(expected.map(sorted));
});

test.each([
  ['cond Circe', /line 3: .* condition "Circe"/],
  ['cond grid irregular a1a2', /condition "irregular"/],
  ['option Quodlibet', /option "Quodlibet"/],
  ['option MaxFlightsquares 2', /option "MaxFlightsquares"/],
  ['option max 5', /option "max"/],
  ['option Defence 2', /"Defence" for more than one/],
  ['option WhiteToPlay', /"WhiteToPlay" outside help play/],
  ['sstipulation white 5s[#]', /command "sstipulation"/],
  ['stip exact-h#2', /"exact-h#2" is not a stipulation known here/],
  ['stip h==2', /"h==2"/],
  ['pieces neutral Pa4', /neutral pieces/],
  ['pieces white Royal Sa4', /"Royal"/],
  ['pieces white EQa4', /piece "EQ"/],
  ['pieces white Ra9', /"Ra9" is not a piece and its squares/],
  ['pieces black Sh1', /Two pieces stand on h1/],
  ['pieces white Rc1', /Black has just moved, but is in check/],
  ['forsyth 7/8', /Rank 8 of the Forsyth/],
  ['twin move a1 a2', /no piece on a1/],
  ['twin move h1 c1', /In twin b: Black has just moved/],
  ['twin move h1 h2 option try', /"option" must come before the twins/],
])('"%s" is refused by name', (line, message) => {
  expect(read(`stip #2 ${KINGS}\n${line}`).fault).toMatch(message);
});

test('a problem that is refused leaves the rest', () => {
  const problems = readPopeye(FILE.replace('Option ', 'Condition Madrasi\nRemark the end is next\nOption '));
  expect(problems.map(({ fault }) => fault)).toEqual([
    'Problem 1, line 6: Antipode does not have Popeye’s condition "Madrasi".',
    undefined,
    undefined,
  ]);
});

test('what has no effect here is named, and so is a piece whose letter changes', () => {
  expect(read(`protocol out.txt\nstip #2 ${KINGS} Na1 option NoBoard maxtime 5`).value).toMatchObject({
    notes: ['H is the nightrider (N).', 'Only Popeye’s own output is shaped by protocol and NoBoard.'],
    seconds: 5,
  });
});

test.each([
  ['', /this is empty/],
  ['1. e4 e5', /starts with BeginProblem, not "1"/],
  ['Anfang\nForderung #2\nEnde', /in German/],
  ['begin end', /no problem/],
  ['\n'.repeat(1_000_001), /1,000,000 characters at most/],
])('file %# is refused whole', (file, message) => {
  expect(refusal(() => readPopeye(file)).message).toMatch(message);
});

test('pasted text is known as Popeye’s, and PGN is not', () => {
  const texts = [FILE, 'Author X\nStipulation h#2', 'Anfang\n', '1. e4 e5', '[Event "x"]\n{\nstip #2}'];
  expect(texts.map(looksLikePopeye)).toEqual([true, true, true, false, false]);
});

test('each fairy piece can be set up, and those with a catch move as Popeye’s do', () => {
  const reach = (walk) =>
    targets(problemsIn(`stip =1 pieces white ${walk}a1 Pa2 Pb3 black Pd4 Pf6 Pd7`)[0].position, 'a1');
  for (const walk of Object.keys(FAIRY_WALKS)) expect(() => reach(walk)).not.toThrow();
  expect(Object.fromEntries(['ma', 'nh', 'bl', 'va', 'na', 'wa'].map((walk) => [walk, reach(walk)]))).toEqual({
    ma: 'c2',
    nh: 'c5',
    bl: 'e5 f6',
    va: 'b2 c3 f6',
    na: 'c2 d7 e3 g4',
    wa: 'b1 c1 c2 d1 e1 e3 f1 g1 g4 h1',
  });
});
