import { useMemo, type ReactElement } from 'react';
import type { BufferGeometry } from 'three';
import { SHADE } from '../../drawing/palette.ts';
import type { Mark, Picture } from '../../drawing/picture.ts';
import { insetLoop, type Layout } from './layout.ts';
import { MeshBuilder } from './mesh-builder.ts';
import { ORDER } from './order.ts';
import { useDisposable } from './use-disposable.ts';

/** Any more would curtain off the game. */
const MOST_SHAFTS = 4;
/** A dark shaft could not be seen against a dark page. */
const PALE_SHADE = '#b4a8f0';

/** The columns in which a shadow falls. Where there are many, only those that the user is asking about. */
function shaftedColumns({ board }: Layout, marks: readonly Mark[]): (readonly number[])[] {
  const has = (column: readonly number[], ...kinds: Mark['kind'][]): boolean =>
    marks.some(({ cell, kind }) => kinds.includes(kind) && column.includes(cell));
  const shadowed = board.columns.filter((column) => has(column, 'shadow'));
  return shadowed.length > MOST_SHAFTS
    ? shadowed.filter((column) => has(column, 'selected', 'scouted', 'pointed', 'culprit'))
    : shadowed;
}

function shaftGeometry(layout: Layout, marks: readonly Mark[], dark: boolean): BufferGeometry {
  const { outlines, unit } = layout;
  const builder = new MeshBuilder();
  builder.paint(dark ? PALE_SHADE : SHADE, 0.2);
  for (const column of shaftedColumns(layout, marks))
    builder.loft([column[0]!, column.at(-1)!].map((cell) => insetLoop(outlines[cell]!, 0.2 * unit, 0)));
  return builder.build();
}

interface Props {
  readonly layout: Layout;
  readonly picture: Picture;
  readonly dark: boolean;
}

/** A dim shaft through a column of a stack in which a shadow falls. */
export function Shafts({ layout, picture: { marks }, dark }: Props): ReactElement {
  const geometry = useDisposable(useMemo(() => shaftGeometry(layout, marks, dark), [layout, marks, dark]));
  return (
    <mesh geometry={geometry} frustumCulled={false} renderOrder={ORDER.shafts}>
      <meshBasicMaterial vertexColors transparent depthWrite={false} />
    </mesh>
  );
}
