import { useMemo, type ReactElement } from 'react';
import { DoubleSide } from 'three';
import type { Picture } from '../../drawing/picture.ts';
import { isStack } from '../../geometry/board.ts';
import type { Layout } from './layout.ts';
import { ORDER } from './order.ts';
import { trailGeometry } from './trail-geometry.ts';
import { useDisposable } from './use-disposable.ts';

interface Props {
  readonly layout: Layout;
  readonly picture: Picture;
  /** They show through the board, as an equator must when it lies along the rim. */
  readonly showThrough: boolean;
}

export function Trails({ layout, picture: { trails, marks }, showThrough }: Props): ReactElement {
  const geometry = useDisposable(useMemo(() => trailGeometry(layout, trails, marks), [layout, trails, marks]));
  return (
    <mesh
      geometry={geometry}
      frustumCulled={false}
      renderOrder={ORDER.trails}
      // A stack's rods and edges, which have been drawn by now, must not cut across the trails and pieces that follow.
      onBeforeRender={(renderer) => isStack(layout.board) && renderer.clearDepth()}
    >
      <meshStandardMaterial
        vertexColors
        roughness={0.4}
        side={DoubleSide}
        transparent
        forceSinglePass
        depthTest={!showThrough}
      />
    </mesh>
  );
}
