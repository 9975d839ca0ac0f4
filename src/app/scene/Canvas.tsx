import { createRoot, extend, type ReconcilerRoot } from '@react-three/fiber';
import { useLayoutEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import useMeasure from 'react-use-measure';
import {
  AmbientLight,
  DirectionalLight,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  OrthographicCamera,
  PerspectiveCamera,
} from 'three';
import { Fallback } from '../ui/Fallback.tsx';

// Fiber's own Canvas makes an element of every class of three, so that none can be left out of the first load.
extend({
  AmbientLight,
  DirectionalLight,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  OrthographicCamera,
  PerspectiveCamera,
});

/** A canvas that fills its place, and draws its children only when something has changed. */
export function Canvas({ label, children }: { label: string; children: ReactNode }): ReactElement {
  const [measured, size] = useMeasure();
  const canvas = useRef<HTMLCanvasElement>(null);
  const root = useRef<ReconcilerRoot<HTMLCanvasElement>>(undefined);
  const [failure, setFailure] = useState<Error>();
  if (failure) throw failure;

  useLayoutEffect(() => {
    if (size.width === 0 || size.height === 0) return;
    root.current ??= createRoot(canvas.current!);
    root.current.configure({ frameloop: 'demand', flat: true, dpr: [1, 2], size }).catch(setFailure);
    if (root.current.ready.status === 'fulfilled')
      root.current.render(<Fallback onError={setFailure}>{children}</Fallback>);
  }, [size, children]);
  useLayoutEffect(
    () => () => {
      root.current?.unmount();
      root.current = undefined;
    },
    [],
  );

  return (
    <div ref={measured} className="canvas-room" role="img" aria-label={label}>
      <canvas ref={canvas} />
    </div>
  );
}
