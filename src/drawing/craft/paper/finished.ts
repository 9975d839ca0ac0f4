import { middleOf, sidesOf, type Polygon } from '../../../geometry/polygon.ts';
import { scale, type Vec2, type Vec3 } from '../../../geometry/vector.ts';
import { ROUNDED, tag, type Drawn } from '../../tag.ts';
import { widthOf } from '../../typeface.ts';
import type { Facing } from '../facing.ts';
import { clearanceIn } from '../inset.ts';
import { boxOf, lineThrough, loopOf, moved, stroked, WHITE, words } from '../pen.ts';
import { FROM_ABOVE, FROM_THE_FRONT, sightOf } from '../sight.ts';
import type { Pattern } from './pattern.ts';

const NAME = { least: 1.7, most: 3.6 };
const GUTTER = 10;

function paintName(text: string | undefined, outline: Polygon, { style }: Facing): Drawn {
  if (text === undefined) return undefined;
  const [x, y] = middleOf(outline);
  const room = clearanceIn(outline.toReversed(), [x, y]);
  const size = Math.min(NAME.most, room, (1.5 * room) / widthOf(text));
  const width = size * (widthOf(text) + 0.3);
  return (
    size >= NAME.least && [
      style === 'print' && tag('path', { d: boxOf([x - width / 2, y - 0.55 * size], width, 1.1 * size), fill: WHITE }),
      words(text, [x, y], size),
    ]
  );
}

/** Some faces from one side, with a heavy line wherever two parts meet. */
function paintSide(
  { blank, sheets }: Pattern,
  facing: Facing,
  cells: readonly number[],
  toward: Vec3,
  box: Vec2,
): Drawn {
  const { faces, graph, board } = blank;
  const partOf = new Map(sheets.flat().flatMap((part) => part.leaves.map(({ cell }) => [cell, part])));
  const sight = sightOf(
    cells.flatMap((cell) => faces[cell]!),
    toward,
    box,
  );
  const seen = cells
    .filter((cell) => sight.squareness(faces[cell]!) > 1e-3)
    .map((cell) => ({ cell, outline: faces[cell]!.map(sight.plot) }));
  const seams = seen.flatMap(({ cell, outline }) =>
    sidesOf(outline).filter((_, side) => partOf.get(graph.twin({ cell, side })?.cell ?? cell) !== partOf.get(cell)),
  );
  return tag(
    'g',
    ROUNDED,
    seen.map(({ cell, outline }) => facing.cover(cell, outline)),
    !facing.isRuled && seen.map(({ cell, outline }) => paintName(board.places[cell]?.name, outline, facing)),
    !facing.isRuled && stroked(seen.map(({ outline }) => loopOf(outline)).join(''), { strokeWidth: 0.18 }),
    stroked(seams.map(lineThrough).join(''), { strokeWidth: 0.8 }),
  );
}

/** The board as it will be: a solid from the front and the back, or a flat board's lowest level from above. */
export function paintFinished(pattern: Pattern, facing: Facing, [width, height]: Vec2): Drawn {
  const { board, faces, isFlat } = pattern.blank;
  const cells = [...faces.keys()].filter((cell) => (board.places[cell]?.level ?? 1) === 1);
  if (isFlat) return paintSide(pattern, facing, cells, FROM_ABOVE, [width, height]);
  const half = (width - GUTTER) / 2;
  return [1, -1].map((way, at) =>
    tag(
      'g',
      { transform: moved([at * (half + GUTTER), 0]) },
      paintSide(pattern, facing, cells, scale(FROM_THE_FRONT, way), [half, height]),
    ),
  );
}
