import { useMemo, type ReactElement } from 'react';
import type { BufferGeometry } from 'three';
import { SHADE } from '../picture/palette.ts';
import type { Mark, Picture } from '../picture/picture.ts';
import { insetLoop, type Layout } from './layout.ts';
import { MeshBuilder } from './mesh-builder.ts';
import { useDisposable } from './use-disposable.ts';

function shaftGeometry({ board, outlines, unit }: Layout, marks: readonly Mark[]): BufferGeometry {
  const builder = new MeshBuilder();
  const columns = board.columns.filter((column) =>
    marks.some(({ cell, kind }) => kind === 'shadow' && column.includes(cell)),
  );
  // A full array has sixteen, which must not curtain off the game.
  builder.paint(SHADE, columns.length > 4 ? 0.075 : 0.2);
  for (const column of columns)
    builder.loft([column[0]!, column.at(-1)!].map((cell) => insetLoop(outlines[cell]!, 0.2 * unit, 0)));
  return builder.build();
}

/** A dim shaft through each column of a stack in which a shadow falls. */
export function Shafts({ layout, picture: { marks } }: { layout: Layout; picture: Picture }): ReactElement {
  const geometry = useDisposable(useMemo(() => shaftGeometry(layout, marks), [layout, marks]));
  return (
    <mesh geometry={geometry} frustumCulled={false}>
      <meshBasicMaterial vertexColors transparent depthWrite={false} />
    </mesh>
  );
}
