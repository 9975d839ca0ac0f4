import { useFrame, useThree, type RootState } from '@react-three/fiber';
import { useEffect, useEffectEvent, useImperativeHandle, useLayoutEffect, useRef, useState, type Ref } from 'react';
import type { Shot } from '../../drawing/camera.ts';
import type { Point } from '../picture/gestures.ts';
import { prefersReducedMotion } from '../picture/motion.ts';
import { isInView } from '../../drawing/vantage.ts';
import type { Display } from './display.ts';
import { fitCamera, tallestOf } from './framing.ts';
import { Orbit } from './orbit.ts';
import { cellAt, pointOf } from './picking.ts';
import { usePointer, type PointerProps } from './use-pointer.ts';

/** What the page, and the tests, can ask of the 3D view. */
export interface SceneHandle {
  /** Where a cell's centre is on the page, and whether it faces the camera. */
  locate(name: string): (Point & { readonly facing: boolean }) | undefined;
  /** The renderer, the scene and the camera. */
  state(): RootState;
  /** What the last frame cost, and what the GPU holds. */
  costs(): Record<'frames' | 'drawCalls' | 'triangles' | 'geometries' | 'textures', number>;
}

export interface ControlProps extends PointerProps {
  /** Where the camera is to go. */
  readonly shot: Shot;
  /** The WebGL context has been lost. */
  readonly onLost: () => void;
  readonly ref?: Ref<SceneHandle>;
}

/** How much the room left for pieces changes in a frame, so that the board does not jump when a taller one comes. */
const HEADROOM_STEP = 0.04;

/** The camera and the pointer. */
export function Controls({
  display,
  shot,
  onLost,
  ref,
  ...pointer
}: ControlProps & { readonly display: Display }): null {
  const { layout } = display;
  const { board } = layout;
  const { gl, invalidate, get } = useThree();
  const [orbit] = useState(() => new Orbit());
  const canvas = gl.domElement;

  const tallest = tallestOf(display.picture.figures);
  const headroom = useRef(tallest);
  /** Brings the camera up to date, and says whether it has further to go. */
  const updateCamera = (): boolean => {
    const { camera, size } = get();
    const flying = orbit.advance();
    const gap = tallest - headroom.current;
    headroom.current =
      prefersReducedMotion() || Math.abs(gap) < HEADROOM_STEP
        ? tallest
        : headroom.current + Math.sign(gap) * HEADROOM_STEP;
    fitCamera(camera, layout, orbit, size.width / size.height || 1, headroom.current);
    return flying || headroom.current !== tallest;
  };
  useFrame(() => updateCamera() && invalidate(), -1);

  useLayoutEffect(() => orbit.goTo(shot), [orbit, shot]);

  const pick = (point: Point): number | undefined => {
    updateCamera();
    return cellAt(display, get().camera, canvas, point);
  };
  usePointer(orbit, board, pick, pointer);

  const lose = useEffectEvent(onLost);
  useEffect(() => {
    canvas.addEventListener('webglcontextlost', lose);
    return () => canvas.removeEventListener('webglcontextlost', lose);
  }, [canvas]);

  useImperativeHandle(ref, () => ({
    locate(name) {
      const cell = board.find(name)?.index;
      updateCamera();
      return cell === undefined
        ? undefined
        : {
            ...pointOf(layout, get().camera, canvas, cell),
            facing: isInView(board, layout.centres[cell]!.normal, orbit.toward.toArray()),
          };
    },
    state: get,
    costs: () => ({
      frames: gl.info.render.frame,
      drawCalls: gl.info.render.calls,
      triangles: gl.info.render.triangles,
      ...gl.info.memory,
    }),
  }));

  // Whatever changed in this render needs a frame, and nothing else draws one.
  useEffect(() => invalidate());
  return null;
}
