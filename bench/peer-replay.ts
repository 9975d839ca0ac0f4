import { parsePgn, startingPosition } from 'chessops/pgn';
import { parseSan } from 'chessops/san';

/** Has chessops play through every game of a file, and counts the plies. It finds no move for an illegal SAN. */
export function peerReplay(file: string): number {
  let plies = 0;
  for (const game of parsePgn(file)) {
    const position = startingPosition(game.headers).unwrap();
    for (const { san } of game.moves.mainline()) {
      position.play(parseSan(position, san)!);
      plies++;
    }
  }
  return plies;
}
