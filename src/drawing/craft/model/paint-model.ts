import { groupBy } from '../../../base/collections.ts';
import { centroid, dot, faceNormal, fromBearings } from '../../../geometry/vector.ts';
import { blend, GROUT, INK } from '../../palette.ts';
import { tag, type Tag } from '../../tag.ts';
import { loopOf } from '../pen.ts';
import { FROM_THE_FRONT, sightOf } from '../sight.ts';
import type { Triangle } from './carving.ts';
import type { Model } from './model.ts';

const BOX = 200;
const PLASTIC = '#f6dca4';
const LIGHT = fromBearings(-0.3, 0.8);
const OVER_A_TABLE = fromBearings(0.3, 0.9);

const shadeOf = (triangle: Triangle, darkest: number): string =>
  blend(PLASTIC, GROUT, darkest * (0.65 - 0.45 * dot(faceNormal(triangle), LIGHT)));

/** The model's own triangles, drawn from the back to the front. */
export function paintModel({ blank, carvings, underside }: Model): Tag {
  const toward = blank.isFlat ? OVER_A_TABLE : FROM_THE_FRONT;
  const sight = sightOf([...blank.faces.flat(), ...underside.flat()], toward, [BOX, BOX]);
  const painted = (triangles: readonly Triangle[], colourOf: (triangle: Triangle) => string): Tag[] =>
    [
      ...groupBy(
        triangles.filter((triangle) => sight.squareness(triangle) > 0),
        colourOf,
      ),
    ].map(([colour, alike]) =>
      tag('path', { d: alike.map((each) => loopOf(each.map(sight.plot))).join(''), fill: colour, stroke: colour }),
    );

  const cells = [...carvings.keys()].toSorted(
    (a, b) => dot(centroid(blank.faces[a]!), toward) - dot(centroid(blank.faces[b]!), toward),
  );
  return tag(
    'svg',
    { viewBox: `-2 -2 ${BOX + 4} ${BOX + 4}`, strokeWidth: 0.25, strokeLinejoin: 'round' },
    painted(underside, (triangle) => shadeOf(triangle, 1)),
    cells.map((cell) => {
      const { bevels, top, mouth } = carvings[cell]!;
      return [
        painted(bevels, (triangle) => shadeOf(triangle, 1)),
        painted(top, () => shadeOf(top[0]!, 0.55)),
        mouth.length > 0 && sight.squareness(mouth) > 0 && tag('path', { d: loopOf(mouth.map(sight.plot)), fill: INK }),
      ];
    }),
  );
}
