import { counted, listed } from '../../base/words.ts';
import type { Options } from '../../games/definition.ts';
import { loadGame } from '../../games/registry.ts';
import { parsePlies } from '../../notation/plies.ts';
import { makePosition, startPosition } from '../../notation/position.ts';
import { makeSan } from '../../notation/write-move.ts';
import { Position } from '../../rules/position.ts';
import { findSolutions, playLine } from '../solver/solutions.ts';
import { parseStipulation } from '../solver/stipulation.ts';
import { yesIf, type Claim } from './claim.ts';
import { winsWithin } from './wins-within.ts';

// Wins and mates that the articles announce, each found again by an exhaustive search.

export const positionAfter = (game: string, options: Options, moves: string): Position =>
  parsePlies(startPosition(loadGame(game, options)), moves).at(-1)!.after;

/** In how many of their own moves a player is sure to win, if it is within `most`. The other player moves first. */
function movesToWin(position: Position, most: number, mostReplies?: number): number | undefined {
  for (let moves = 1; moves <= most; moves++)
    if (winsWithin(position, 1 - position.setup.turn, 2 * moves, mostReplies)) return moves;
  return undefined;
}

/** Every solution of a problem on a board, as its moves. It takes as long as it needs. */
function solutionsOf(id: string, from: Position, stipulation: string): string[] {
  const game = loadGame(id);
  const position = Position.from(game, { ...from.setup, series: 1 });
  const { lines } = findSolutions(
    { game, position, stipulation: parseStipulation(stipulation) },
    { seconds: Infinity },
  );
  return lines.map(({ codes }) =>
    playLine(position, codes)
      .map(({ san }) => san)
      .join(' '),
  );
}

const UNAMBIGUOUS = { choice: 'unambiguous' };
/** The magazine's line mates on the fifth move, and so takes the king on the sixth. */
const LONGEST_PRINTED = 6;

const LOSING = { aim: 'losing' };
const SNUVERINK = 'e3 c5 Bd3 Nf6 Bxh7 Nxh7 Qh5 Rg8 Qxh7 g6 Qxg8 Na6 Qxf8 Kxf8 g4 Kg7 Ne2 Nb4 a3 Nxc2 Kf1 Nxa3 Rxa3 Qb6';
/** Black needs no move that leaves White more choice than this. */
const FEW_REPLIES = 3;

const PROGRESSIVE = { turns: 'progressive' };
const ELKIES = 'Nf3 Nc6 d5 Nd4 Nxc6 Nxd8 Kxd8 Bf5 Bxc2 Bxd1 Kxd1 e4 Ba6 Bxb7 Bxa8 d4 d3 a5 e5 Bd6 Ne7';

export const WIN_CLAIMS: readonly Claim[] = [
  {
    claim: 'In Unambiguous chess, White has a forced win that begins 1 e4.',
    check() {
      const position = positionAfter('flat', UNAMBIGUOUS, 'e4');
      const more = movesToWin(position, LONGEST_PRINTED - 1);
      return {
        holds: yesIf(more !== undefined),
        evidence: more
          ? `Black has ${counted(position.moves.length, 'reply', 'replies')}, and after any of them White takes the king by move ${more + 1}.`
          : `Black can keep the king past move ${LONGEST_PRINTED}.`,
        examples: [
          {
            game: 'flat',
            options: UNAMBIGUOUS,
            aspect: { moves: 'e4' },
            note: 'White means Bb5 and Bxd7. Several black pieces guard d7, so none of them may take back there.',
          },
        ],
      };
    },
  },
  {
    claim: 'After 1 e4 in that game, Black holds out longest by 1…c5 and 2…Nc6, and is mated on move 5.',
    check() {
      const position = positionAfter('flat', UNAMBIGUOUS, 'e4 c5');
      const lengths = position.moves.map((move) => ({
        san: makeSan(position, move),
        // Mate comes a move before the king is taken.
        mate: 1 + (movesToWin(position.play(move), LONGEST_PRINTED - 3) ?? Infinity),
      }));
      const quicker = lengths.filter(({ mate }) => mate < LONGEST_PRINTED - 1);
      return {
        holds: quicker.length === 0 ? 'yes' : 'nearly',
        evidence:
          quicker.length === 0
            ? 'After 1…c5, no second move of White’s mates sooner.'
            : `After 1…c5, ${listed(quicker.map(({ san, mate }) => `2 ${san} mates on move ${mate}`))}. No other second move is quicker than the magazine says.`,
        examples: quicker.slice(0, 1).map(({ san }) => ({
          game: 'flat',
          options: UNAMBIGUOUS,
          aspect: { moves: `e4 c5 ${san}` },
          note: 'This is quicker than the printed move. Try any defence, and ask for a hint on White’s turn.',
        })),
      };
    },
  },
  {
    claim: 'In Falconry, fool’s mate takes two moves: 1 Fe5 f7 2 Fg7.',
    check() {
      const mates = solutionsOf('falconry', startPosition(loadGame('falconry')), 'h#1.5');
      return {
        holds: yesIf(positionAfter('falconry', {}, 'Fe5 f7 Fg7').isCheckmate),
        evidence: `From the array that we infer, the solver finds ${counted(mates.length, 'way')} for White to mate by move 2: ${listed(mates) || 'none'}.`,
        examples: [
          {
            game: 'falconry',
            aspect: { moves: 'Fe5 f7 Fg7' },
            note: 'The falcon checks by a camel’s leap, and the king’s own pieces fill every square round him.',
          },
        ],
      };
    },
  },
  {
    claim: 'In the progressive game of Elkies and Geissler, there appears to be no mate for White in series 7.',
    check() {
      const position = positionAfter('flat', PROGRESSIVE, ELKIES);
      const [mate] = solutionsOf('flat', position, `ser-#${position.setup.series}`);
      return {
        holds: yesIf(mate === undefined),
        evidence: mate ? `There is ${mate}.` : `No series of ${position.setup.series} moves or fewer mates.`,
        examples: [
          {
            game: 'flat',
            options: PROGRESSIVE,
            position: makePosition(position),
            aspect: { moves: '' },
            note: 'White has seven moves, and may check only with the last that is made. Look for a mate yourself.',
          },
        ],
      };
    },
  },
  {
    claim: 'In Johan Snuverink’s Losing chess game of Round 6, 12…Qb6 wins for Black.',
    check() {
      const position = positionAfter('flat', LOSING, SNUVERINK);
      const more = movesToWin(position, 12, FEW_REPLIES);
      return {
        holds: yesIf(more !== undefined),
        evidence: more
          ? `Whatever White does, Black has won within ${more} more moves, and White never has more than ${FEW_REPLIES} to choose from.`
          : 'No win by forcing moves was found.',
        examples: [
          {
            game: 'flat',
            options: LOSING,
            aspect: { moves: SNUVERINK },
            note: 'White must take on a7. Black then gives the queen on b2, and every capture loses.',
          },
        ],
      };
    },
  },
];
