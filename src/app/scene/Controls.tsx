import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useEffectEvent, useImperativeHandle, useLayoutEffect, useState, type Ref } from 'react';
import { Vector3 } from 'three';
import type { Aim, CameraCue } from '../picture/aim.ts';
import { watchGestures, type Point } from '../picture/gestures.ts';
import { frame } from './framing.ts';
import { Orbit } from './orbit.ts';
import { cellAt, pointOf, type Sight } from './picking.ts';
import { vantage, WELL_IN_VIEW } from './vantage.ts';

/** What the page, and the tests, can ask of the 3D view. */
export interface SceneHandle {
  /** Where a cell's centre is on the page, and whether it faces the camera. */
  locate(name: string): (Point & { readonly facing: boolean }) | undefined;
  /** Draws a frame now, and returns the canvas that holds it. */
  draw(): HTMLCanvasElement;
  /** What the last frame cost, and what the GPU holds. */
  costs(): Record<'frames' | 'drawCalls' | 'triangles' | 'geometries' | 'textures', number>;
}

export interface ControlProps {
  /** Where a board is first seen from. */
  readonly opening: Aim;
  readonly cue: CameraCue | undefined;
  readonly onChoose: (cell: number) => void;
  readonly onPoint: (cell: number | undefined) => void;
  /** The WebGL context has been lost. */
  readonly onLost: () => void;
  readonly ref?: Ref<SceneHandle>;
}

/** The camera and the pointer. */
export function Controls({
  sight,
  opening,
  cue,
  onChoose,
  onPoint,
  onLost,
  ref,
}: ControlProps & { readonly sight: Sight }): null {
  const { layout } = sight;
  const { board } = layout;
  const { gl, invalidate, get } = useThree();
  const [orbit] = useState(() => new Orbit());
  const canvas = gl.domElement;

  const settle = (): boolean => {
    const { camera, size } = get();
    const flying = orbit.advance();
    frame(camera, layout, orbit, size.width / size.height || 1);
    return flying;
  };
  useFrame(() => settle() && invalidate(), -1);

  const open = useEffectEvent(() => orbit.jumpTo(opening));
  useLayoutEffect(() => open(), [board]);

  const isInView = (cell: number): boolean =>
    board.form === 'table' || orbit.toward.dot(new Vector3(...layout.centres[cell]!.normal)) > WELL_IN_VIEW;
  const obey = useEffectEvent((given: CameraCue) => {
    if ('from' in given) orbit.flyTo(given);
    else if (!given.cells.every(isInView)) {
      const normals = layout.centres.map(({ normal }) => normal);
      const subjects = given.cells.map((cell) => normals[cell]!);
      orbit.turnToward(vantage(subjects, normals, orbit.toward.toArray()));
    }
    invalidate();
  });
  useLayoutEffect(() => cue && obey(cue), [cue]);

  const pick = useEffectEvent((point: Point) => {
    settle();
    return cellAt(sight, get().camera, canvas, point);
  });
  const hover = useEffectEvent((point: Point | undefined) => onPoint(point && pick(point)));
  const tap = useEffectEvent((point: Point) => {
    const cell = pick(point);
    if (cell !== undefined) onChoose(cell);
  });
  useEffect(
    () =>
      watchGestures(canvas, {
        hover,
        tap,
        drag(point, previous) {
          const perPixel = 3.2 / (Math.min(canvas.clientWidth, canvas.clientHeight) * orbit.zoom);
          orbit.drag(board.form, (point.x - previous.x) * perPixel, (point.y - previous.y) * perPixel);
          invalidate();
        },
        zoom(factor) {
          orbit.magnify(factor);
          invalidate();
        },
      }),
    [canvas, orbit, board, invalidate],
  );

  const lose = useEffectEvent(onLost);
  useEffect(() => {
    canvas.addEventListener('webglcontextlost', lose);
    return () => canvas.removeEventListener('webglcontextlost', lose);
  }, [canvas]);

  useImperativeHandle(ref, () => ({
    locate(name) {
      const cell = board.find(name)?.index;
      settle();
      return cell === undefined
        ? undefined
        : { ...pointOf(layout, get().camera, canvas, cell), facing: isInView(cell) };
    },
    draw() {
      get().advance(performance.now());
      return canvas;
    },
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
