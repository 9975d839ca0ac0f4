import { useMemo, type ReactElement } from 'react';
import { DoubleSide } from 'three';
import type { Picture } from '../picture/picture.ts';
import type { Layout } from './layout.ts';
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
    <mesh geometry={geometry} frustumCulled={false} renderOrder={Number(showThrough)}>
      <meshStandardMaterial vertexColors roughness={0.4} side={DoubleSide} depthTest={!showThrough} />
    </mesh>
  );
}
