import { solidBoard } from '../geometry/boards/solid.ts';
import type { GameDefinition, OptionValue, RuleNote } from './definition.ts';
import { antipodalArray, meridianRules } from './families/meridians.ts';
import { RIVALS } from './families/rivals/index.ts';
import { officerNotes, pawnNote } from './families/solid-card.ts';

const CREDIT =
  'John Beasley proposed this board in Variant Chess 49 (2005), with its king and rook. The rest of the game is ours.';

const FIVE_PAWNS = 'Pa1 Pc1 Pe1 Pg1 Pi1';
const TEN_PAWNS = 'Pa2 Pb2 Pc2 Pd2 Pe2 Pf2 Pg2 Ph2 Pi2 Pj2';
const FULL_ARMY = `KX Rc1 Nd1 Be1 Qf1 Bg1 Nh1 Ri1 ${TEN_PAWNS}`;

const card = (cell: string, rook: string): RuleNote[] => [
  ...officerNotes(cell, rook),
  pawnNote('e2'),
  {
    title: 'Names and array',
    origin: 'ours',
    text: 'X is the south pole and Y the north, and files a to j are meridians. There is no castling, double step or en passant.',
    array: 'White starts round X, and each Black piece at the antipode of White’s.',
  },
];

type OtherArray = OptionValue & { readonly army: string };

/** The first array, and others for when it is one-sided or dull. The rival pieces are options too. */
const arrays = (first: string, ...others: OtherArray[]): Pick<GameDefinition, 'array' | 'options'> => ({
  array: (board, options) =>
    antipodalArray(board, others.find(({ value }) => value === options['array'])?.army ?? first),
  options: [
    {
      name: 'array',
      label: 'Array',
      starting: true,
      values: [
        { value: 'usual', label: 'Usual', meaning: 'The first array that we made for this board.' },
        ...others.map(({ value, label, meaning }) => ({ value, label, meaning })),
      ],
    },
    ...RIVALS,
  ],
});

const revised = (army: string, meaning: string): OtherArray => ({ value: 'revised', label: 'Revised', meaning, army });

export const solid4610: GameDefinition = {
  id: '4-6-10',
  alias: '4-6-10',
  name: 'Beasley’s solid',
  otherNames: ['truncated icosidodecahedron', 'great rhombicosidodecahedron'],
  summary: 'Squares, hexagons and decagons. Every rook line is a great circle.',
  credit: CREDIT,
  board: () => solidBoard([1, 1, 1]),
  rules: meridianRules,
  presets: [
    {
      value: 'calm',
      label: 'Calm',
      meaning: 'Nothing can be checked or taken on the first move, and every officer can go back the way it came.',
      options: { array: 'calm', knight: 'returning', bishop: 'short' },
    },
  ],
  ...arrays(
    FULL_ARMY,
    {
      value: 'forward',
      label: 'Forward',
      meaning: 'The king stands on a square, where he can be checked even if pieces must keep to their shapes.',
      army: 'Kf2 Qa1 Rc1 Ri1 Bb1 Bj1 Ne2 Ng2 Pa2 Pb2 Pc2 Pi2 Pj2',
    },
    {
      value: 'calm',
      label: 'Calm',
      meaning:
        'The queen stands on the pole, with the king beside her. It was found for the returning knight and short bishop.',
      army: `Kf1 QX Rb1 Rj1 Bc1 Bi1 Nd1 Nh1 ${TEN_PAWNS}`,
    },
  ),
  showcase: 'e2',
  card: card('e3', 'Every cell here has an opposite edge, so each line goes right round the solid.'),
};

export const solid566: GameDefinition = {
  id: '5-6-6',
  alias: '5-6-6',
  name: 'The football',
  otherNames: ['truncated icosahedron', 'soccer ball'],
  summary: 'Pentagons and hexagons of nearly one size, but a rook soon runs out of road.',
  credit: CREDIT,
  board: () => solidBoard([0, 1, 1]),
  rules: meridianRules,
  ...arrays(
    `Kj1 Qd1 Rf1 BX ${FIVE_PAWNS}`,
    revised(`Kh1 Rf1 Rj1 Bb1 Bd1 ${FIVE_PAWNS}`, 'Two rooks and two bishops, which gives a more even game.'),
  ),
  showcase: 'e2',
  card: card('e2', 'A pentagon has no opposite edge, so the line ends on it.'),
};

export const solid3454: GameDefinition = {
  id: '3-4-5-4',
  alias: '3-4-5-4',
  name: 'Rhombicosidodecahedron',
  otherNames: ['small rhombicosidodecahedron'],
  summary: 'Triangles, squares and pentagons, where rooks are short and bishops long.',
  credit: CREDIT,
  board: () => solidBoard([1, 0, 1]),
  rules: meridianRules,
  ...arrays(
    FULL_ARMY,
    revised(
      `KX Qb1 Qd1 Qf1 Qh1 Qj1 Ra1 Bc1 Bi1 Ne1 Ng1 ${TEN_PAWNS}`,
      'Five queens, since it takes two to mate here. Far fewer games are drawn.',
    ),
  ),
  showcase: 'e2',
  card: card('e2', 'A triangle or pentagon has no opposite edge, so the line ends on it.'),
};
