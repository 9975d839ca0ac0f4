import { useMemo, type ReactElement } from 'react';
import { DoubleSide } from 'three';
import type { Picture } from '../picture/picture.ts';
import type { Layout } from './layout.ts';
import { trailGeometry } from './trail-geometry.ts';
import { useDisposable } from './use-disposable.ts';

export function Trails({ layout, picture: { trails, marks } }: { layout: Layout; picture: Picture }): ReactElement {
  const geometry = useDisposable(useMemo(() => trailGeometry(layout, trails, marks), [layout, trails, marks]));
  return (
    <mesh geometry={geometry} frustumCulled={false}>
      <meshStandardMaterial vertexColors roughness={0.4} side={DoubleSide} />
    </mesh>
  );
}
