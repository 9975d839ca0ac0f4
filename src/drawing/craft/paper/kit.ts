import { counted } from '../../../base/words.ts';
import type { Game } from '../../../games/definition.ts';
import { levelCountOf } from '../../../geometry/board.ts';
import { startIfAny } from '../../../notation/position.ts';
import type { StyleName } from '../../diagram/diagram.ts';
import { tag, type Drawn, type Tag } from '../../tag.ts';
import { hasOutlines } from '../../typeface.ts';
import { cellWidthOf } from '../blank.ts';
import { facingOf } from '../facing.ts';
import { moved, shortened } from '../pen.ts';
import { paintCover } from './cover.ts';
import { paintExtras, tokenWidthOn } from './extras.ts';
import { paintPage } from './page.ts';
import { paintPart } from './paint-part.ts';
import { frameOf, PAPERS, type Paper } from './papers.ts';
import { patternOf, type PatternOptions } from './pattern.ts';
import { tokensFor } from './tokens.ts';

export interface KitOptions extends PatternOptions {
  readonly style?: StyleName | undefined;
}

/** All that is printed to make a board of paper. It is plain data, so a worker can hand it over. */
export interface Kit {
  readonly title: string;
  readonly paper: Paper;
  readonly size: number;
  /** A sentence that says what there is to make. */
  readonly summary: string;
  /** The instructions, the parts, and then the tokens. */
  readonly pages: readonly Tag[];
}

/** In ems. */
const FOOTER_TITLE = 18;

/** Throws an `InputError` for a board that is neither convex nor flat, or a size at which it cannot be made. */
export function kitFor(game: Game, { style = 'colour', ...options }: KitOptions = {}): Kit {
  const pattern = patternOf(game.board, options);
  const { blank, paper, sheets } = pattern;
  const { board, size } = blank;
  const title = game.definition.name;
  // A design's credit names its board, which a user may have named in any script.
  const credit = game.definition.credit.replaceAll(/\S+/g, (word) => (hasOutlines(word) ? word : '…'));
  const [frame, facing] = [frameOf(paper), facingOf(game, style, cellWidthOf(blank))];
  const array = startIfAny(game)?.setup.pieces;
  const tokens = tokensFor(game, array);

  const levels = levelCountOf(board);
  const what =
    levels > 1 ? `${levels} levels, ${size} mm across` : `${counted(board.cells.length, 'cell')}, ${size} mm across`;
  const summary =
    `${what}, in ${counted(sheets.flat().length, 'part')} on ${counted(sheets.length, 'sheet')} of ${PAPERS[paper].name}, ` +
    `with ${counted(tokens.length, 'token')} ${tokenWidthOn(blank)} mm wide.`;

  const contents: [note: string, drawn: Drawn][] = [
    ['Instructions', paintCover(game, pattern, style, { title, subtitle: summary, credit, array })],
    ...sheets.map((parts): [string, Drawn] => {
      const level = board.places[parts[0]!.leaves[0]!.cell]?.level;
      const drawn = parts.map((part) => paintPart(blank, part, facing));
      return [level ? `Level ${level}` : 'Parts', tag('g', { transform: moved([0, frame.height]) }, drawn)];
    }),
    ...paintExtras(game, blank, tokens, style, frame).map((drawn): [string, Drawn] => ['Tokens', drawn]),
  ];
  const name = shortened(title, FOOTER_TITLE);
  const heading = `${hasOutlines(name) ? name : 'Antipode'}, ${size} mm`;
  const pages = contents.map(([note, drawn], at) =>
    paintPage(paper, drawn, [heading, `${note} · page ${at + 1} of ${contents.length}`]),
  );
  return { title, paper, size, summary, pages };
}
