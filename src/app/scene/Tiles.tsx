import { useThree } from '@react-three/fiber';
import { useLayoutEffect, useMemo, type ReactElement } from 'react';
import { BackSide, Color, DoubleSide } from 'three';
import { FRAME } from '../../drawing/palette.ts';
import type { Picture } from '../../drawing/picture.ts';
import { isStack } from '../../geometry/board.ts';
import { frameGeometry } from './frame-geometry.ts';
import { isFromAbove, type Layout } from './layout.ts';
import { ORDER } from './order.ts';
import { tileFinishes, type Emphasis } from './tile-finish.ts';
import { tileMesh } from './tile-geometry.ts';
import { useDisposable } from './use-disposable.ts';

interface Props extends Emphasis {
  readonly layout: Layout;
  readonly picture: Picture;
}

/** How much of the glass over the level in play is wiped away. */
const CLEARING = 0.7;
const FROSTED_LINING = '#b9bfc0';

export function Tiles({ layout, picture, isDimmed, inPlay, frosted, dark }: Props): ReactElement {
  const { board, shape } = layout;
  const invalidate = useThree((state) => state.invalidate);
  const { geometry, spans } = useMemo(() => tileMesh(layout), [layout]);
  const frame = useDisposable(useMemo(() => frameGeometry(layout), [layout]));
  useDisposable(geometry);

  useLayoutEffect(() => {
    const attribute = geometry.getAttribute('color');
    const finishes = tileFinishes(picture, shape.nesting, { isDimmed, inPlay, frosted, dark });
    for (const { cell, first, face, end } of spans) {
      const finish = finishes[cell]!;
      const [grout, tile] = [new Color(finish.grout), new Color(finish.tile)];
      for (let vertex = first; vertex < end; vertex++) {
        const { r, g, b } = vertex < face ? grout : tile;
        attribute.setXYZW(vertex, r, g, b, finish.opacity);
      }
    }
    attribute.needsUpdate = true;

    // A stack's cells are listed from the bottom up, which is the order in which glass must be drawn.
    // The level in play is then drawn again, over all the glass.
    const { count } = geometry.index!;
    const perLevel = count / (board.columns[0]?.length ?? 1);
    geometry.clearGroups();
    geometry.addGroup(0, count, 0);
    if (inPlay !== undefined && !isFromAbove(layout)) geometry.addGroup((inPlay - 1) * perLevel, perLevel, 1);
    invalidate();
  }, [layout, board, shape, geometry, spans, picture, isDimmed, inPlay, frosted, dark, invalidate]);

  const isGlass = isStack(board);
  return (
    <>
      <mesh geometry={geometry} renderOrder={ORDER.tiles}>
        {[1, CLEARING].map((opacity, pass) => (
          <meshStandardMaterial
            key={`${isGlass} ${pass}`}
            attach={`material-${pass}`}
            vertexColors
            roughness={0.62}
            opacity={opacity}
            transparent={isGlass}
            depthWrite={!isGlass}
          />
        ))}
      </mesh>
      {(board.form === 'drum' || shape.unfolding > 0) && (
        <mesh geometry={geometry}>
          <meshStandardMaterial color={frosted ? FROSTED_LINING : FRAME} roughness={0.9} side={BackSide} />
        </mesh>
      )}
      <mesh geometry={frame}>
        <meshStandardMaterial vertexColors roughness={0.5} side={DoubleSide} />
      </mesh>
    </>
  );
}
