import { unique } from '../../base/collections.ts';
import { capitalised } from '../../base/words.ts';
import type { Game } from '../../games/definition.ts';
import { nameOf } from '../../geometry/board.ts';
import { isKing, KING_KIND } from '../../rules/pieces.ts';
import type { Figure, Picture } from '../picture.ts';
import { figureOf } from '../pieces.ts';
import type { Box } from '../sheet.ts';
import { tag, type Drawn } from '../tag.ts';
import { inColour } from './colour-style.ts';
import { framed, type Framed, type Surround } from './frame.ts';
import { pieceGlosses, markGlosses, shapeGlosses, type Gloss } from './key.ts';
import { lacksMargins, type Layout } from './layout.ts';
import { tidied, wrapped, written } from './lettering.ts';
import { paintPlate, type Travel } from './paint-plate.ts';
import { inPrint } from './print-style.ts';
import type { Style, Styling } from './style.ts';

export const STYLES = ['colour', 'print'] as const;

export type StyleName = (typeof STYLES)[number];

const STYLINGS: Readonly<Record<StyleName, Styling>> = { colour: inColour, print: inPrint };

/** How a diagram is painted, and what is printed with it. */
export interface Finish {
  readonly style: StyleName;
  readonly caption?: string | undefined;
  readonly stipulation?: string | undefined;
  /** Every cell is named, or none. By default the empty ones are, where no margins name them. */
  readonly names?: boolean | undefined;
}

const HEADING = { size: 28, room: 30 };
const MOST_LISTED = 16;
/** The narrowest diagram has room for a list this long. */
const LIST_EMS = 24;

const listOf = ({ board, kinds }: Game, figures: readonly Figure[]): string[] =>
  figures
    .toSorted((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind))
    .map(({ kind, cell }) => kind + nameOf(board, cell));

/** Two sides are counted as problemists do, and one alone is not. With more, each number has its king. */
function countOf(game: Game, { figures }: Picture, style: Style): Gloss[] {
  const counts = game.players.map((side) => figures.filter((figure) => figure.side === side).length);
  if (counts.filter(Boolean).length < 2) return [];
  return counts.length > 2
    ? counts.map((count, player) => ({
        sign: style.piece(figureOf(game, { kind: KING_KIND, player })),
        text: `${count}`,
      }))
    : [{ text: `(${counts.join(' + ')})` }];
}

/** Each side's pieces, as in `White: Ke1 Ra1` */
const armiesOf = (game: Game, figures: readonly Figure[]): string[] =>
  game.players.flatMap((side) => {
    const own = figures.filter((figure) => figure.side === side);
    return own.length > 0 ? `${capitalised(side)}: ${listOf(game, own).join(' ')}` : [];
  });

/** What is printed round any picture of a game. */
export function surroundOf(game: Game, picture: Picture, finish: Finish): Surround {
  const style = STYLINGS[finish.style](picture, game);
  const caption = tidied(finish.caption ?? '', 'A caption');
  const stipulation = tidied(finish.stipulation ?? '', 'A stipulation');
  const count = countOf(game, picture, style);
  return {
    ink: style.ink,
    caption,
    stipulation,
    count,
    key: pieceGlosses(picture.figures, style),
    title: caption || game.definition.name,
    description: [...armiesOf(game, picture.figures), stipulation].filter(Boolean).join('; '),
  };
}

/** What helps to read a view: the key to its fillings, and the pieces whose cells it does not name or does not show. */
function notesOn({ game, kind, plates }: Layout, picture: Picture, styling: Styling): Gloss[] {
  const { board, figures } = picture;
  const hidden = figures.filter(({ cell }) => plates.every(({ plate }) => plate.sheet.stands[cell]!.length === 0));
  const listed =
    lacksMargins(board, kind) && figures.length <= MOST_LISTED
      ? armiesOf(game, figures)
      : armiesOf(game, hidden).map((army) => `Out of sight, ${army}`);
  return [
    ...(kind === 'map' ? shapeGlosses(board, styling({ board, figures: [], marks: [], trails: [] }, game)) : []),
    ...markGlosses(picture, styling(picture, game)),
    ...listed.flatMap((army) => wrapped(army, LIST_EMS)).map((text) => ({ text })),
  ];
}

/** The plates of a layout with a picture on them, and the box that they fill. */
export function paintLayout(layout: Layout, picture: Picture, finish: Finish, travel?: Travel): [Drawn, Box] {
  const { game, plates, box } = layout;
  const style = STYLINGS[finish.style](picture, game);
  const drawn = plates.map(({ plate, left }) => {
    const [x, y, width, height] = plate.sheet.box;
    const transform = `translate(${(left - x).toFixed(1)},${((box[3] - height) / 2 - y).toFixed(1)})`;
    return [
      tag('g', { transform }, paintPlate(plate, picture, style, finish.names, travel)),
      plate.heading && written(plate.heading, [left + width / 2, box[3] + 6], HEADING.size, style.ink, 'middle'),
    ];
  });
  return [drawn, [0, 0, box[2], box[3] + (plates[0]!.plate.heading ? HEADING.room : 0)]];
}

export function drawDiagram(layout: Layout, picture: Picture, finish: Finish): Framed {
  const surround = surroundOf(layout.game, picture, finish);
  const key = [...surround.key, ...notesOn(layout, picture, STYLINGS[finish.style])];
  return framed(...paintLayout(layout, picture, finish), { ...surround, key });
}

/** The cells that a picture is about: a chosen one first, and then those with pieces, the last side's king leading. */
export function subjectsOf({ figures, marks }: Picture): number[] {
  const kings = figures.filter(isKing).toReversed();
  return unique([...marks.filter(({ kind }) => kind === 'selected'), ...kings, ...figures].map(({ cell }) => cell));
}
