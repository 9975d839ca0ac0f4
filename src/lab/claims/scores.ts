import { attempt } from '../../base/attempt.ts';
import { counted } from '../../base/words.ts';
import { cellNamed } from '../../geometry/board.ts';
import { parseMove } from '../../notation/read-move.ts';
import { isKing } from '../../rules/pieces.ts';
import { pieceName } from '../../rules/rules.ts';
import { yesIf, type Claim } from './claim.ts';
import { positionAfter } from './wins.ts';

// What the articles say of positions in their own games.

const KAZAN = { kazan: 'on' };
const KAZAN_OPENING = 'b3 d5 Bxg7 Bxg7';
const RELAY = { relay: 'on' };
const RELAY_GAME = 'f3 e5 d4 Qh4';

export const SCORE_CLAIMS: readonly Claim[] = [
  {
    claim: 'In the sample opening of Kazan chess, Black’s king follows 2…Bxg7 to f8, and then 3 Qa3 is illegal.',
    check() {
      const position = positionAfter('flat', KAZAN, KAZAN_OPENING);
      const follower = position.setup.pieces.get(cellNamed(position.rules.board, 'f8'))!;
      const { fault } = attempt(() => parseMove(position, 'Qa3'));
      return {
        holds: !fault ? 'no' : isKing(follower) ? 'yes' : 'nearly',
        evidence: `The weakest piece that can go to f8 is the ${pieceName(position.rules, follower.kind)}. ${fault ?? 'Qa3 is legal.'}`,
        examples: [
          {
            game: 'flat',
            options: KAZAN,
            aspect: { moves: KAZAN_OPENING },
            note: 'See what stands on f8. Then try Qa3: White’s king would have to follow her to b2.',
          },
        ],
      };
    },
  },
  {
    claim: 'In Knight Relay chess, 1 f3 e5 2 d4 Qh4 only looks like mate, since White has 3 fxh4.',
    check() {
      const position = positionAfter('flat', RELAY, RELAY_GAME);
      const { fault } = attempt(() => parseMove(position, 'fxh4'));
      return {
        holds: yesIf(position.isInCheck(), !fault),
        evidence: `White has ${counted(position.moves.length, 'legal move')}. ${fault ?? 'One is the pawn’s capture of the queen.'}`,
        examples: [
          {
            game: 'flat',
            options: RELAY,
            aspect: { moves: RELAY_GAME },
            note: 'The knight on g1 guards the pawn on f3, and so lends it a knight’s leap.',
          },
        ],
      };
    },
  },
];
