import { groupBy, unique } from '../../../base/collections.ts';
import { capitalised, counted, listed, withArticle } from '../../../base/words.ts';
import type { Game } from '../../../games/definition.ts';
import { cardOf } from '../../../games/options.ts';
import { changedPieces } from '../../../games/pieces.ts';
import { polygonName } from '../../../geometry/board.ts';
import { isGreatCircle } from '../../../geometry/circles.ts';
import type { Line } from '../../../geometry/lines.ts';
import { stopsOn } from '../../../rules/inspect.ts';
import type { PieceKind } from '../../../rules/pieces.ts';
import type { Rules } from '../../../rules/rules.ts';

export function lineKind({ board }: Rules, line: Line): string {
  if (board.columns.some((column) => column === line.cells)) return 'Column';
  return isGreatCircle(board, line) ? 'Great circle' : line.closed ? 'Ring' : 'Line';
}

/** "6 great circles and 32 rings" */
export function countLines(rules: Rules, lines: readonly Line[]): string {
  const kinds = [...groupBy(lines, (line) => lineKind(rules, line).toLowerCase())];
  return listed(kinds.map(([kind, group]) => counted(group.length, kind))) || 'No lines';
}

/** What the rules card says of a piece's move, unless the piece has been given another. */
export function howItMoves(game: Game, kind: PieceKind): string | undefined {
  const note = cardOf(game).find(({ describes }) => describes?.includes(kind));
  const isChanged = Object.keys(changedPieces(game)).some((changed) => note?.describes?.includes(changed));
  return note && !isChanged ? `${note.title}: ${note.text}` : undefined;
}

/** Why these lines end where they do, or why they do not end. */
export function whyLinesEnd(rules: Rules, lines: readonly Line[]): string | undefined {
  const stops = lines.flatMap((line) => line.cells.filter((cell) => stopsOn(rules, line, cell)));
  const shapes = unique(stops.map((cell) => polygonName(rules.board.places[cell]!.sides)));
  const isRooks = lines.some((line) => rules.lines.rook.includes(line));
  const [part, facing] = isRooks ? ['edge', 'a corner'] : ['corner', 'an edge'];
  if (shapes.length > 0) {
    return `${capitalised(withArticle(listed(shapes, 'or')))} has an odd number of sides. A piece that comes in by one ${part} faces ${facing}, with no opposite ${part} to leave by, so the line stops there.`;
  }
  if (lines.length === 0 || !lines.every((line) => isGreatCircle(rules.board, line))) return undefined;
  return `Every cell on the way has an even number of sides, so there is always an opposite ${part} to leave by, and each line comes right round.`;
}
