import { useThree } from '@react-three/fiber';
import { useLayoutEffect, useMemo, type ReactElement } from 'react';
import { BackSide, Color, DoubleSide } from 'three';
import { cellColours, MARK_STYLES } from '../picture/marks.ts';
import { blend, FRAME, GROUT } from '../picture/palette.ts';
import type { Picture } from '../picture/picture.ts';
import type { Layout } from './layout.ts';
import { frameGeometry, tileMesh } from './tile-geometry.ts';
import { useDisposable } from './use-disposable.ts';

interface Props {
  readonly layout: Layout;
  readonly picture: Picture;
  /** Whether a cell is on a level other than the one singled out. */
  readonly isDimmed: (cell: number) => boolean;
}

const GLASS = { light: '#e9f6f3', dark: '#5f9f9e' };
const OPACITY = { glass: 0.5, marked: 0.8, dimmed: 0.07 };

export function Tiles({ layout, picture, isDimmed }: Props): ReactElement {
  const { board, shape } = layout;
  const invalidate = useThree((state) => state.invalidate);
  const { geometry, spans } = useMemo(() => tileMesh(layout), [layout]);
  const frame = useDisposable(useMemo(() => frameGeometry(layout), [layout]));
  useDisposable(geometry);

  useLayoutEffect(() => {
    const isGlass = (cell: number): boolean => (board.places[cell]!.level ?? 1) > 1;
    const usual = cellColours({ board, marks: [] });
    const tints = board.places.flatMap(({ index, chequer }) =>
      isGlass(index) ? [[index, blend(GLASS[chequer ?? 'light'], usual[index]!, shape.nesting)] as const] : [],
    );
    const colours = cellColours({ ...picture, paints: new Map([...tints, ...(picture.paints ?? [])]) });
    const washed = new Set([
      ...picture.marks.filter(({ kind }) => MARK_STYLES[kind].wash).map(({ cell }) => cell),
      ...(picture.paints?.keys() ?? []),
    ]);
    const attribute = geometry.getAttribute('color');
    spans.forEach(({ first, face, end }, cell) => {
      const glass = Math.max(washed.has(cell) ? OPACITY.marked : OPACITY.glass, shape.nesting);
      const opacity = isDimmed(cell) ? OPACITY.dimmed : isGlass(cell) ? glass : 1;
      const [grout, tile] = [new Color(isGlass(cell) ? GLASS.dark : GROUT), new Color(colours[cell])];
      for (let vertex = first; vertex < end; vertex++) {
        const { r, g, b } = vertex < face ? grout : tile;
        attribute.setXYZW(vertex, r, g, b, opacity);
      }
    });
    attribute.needsUpdate = true;
    invalidate();
  }, [board, shape, geometry, spans, picture, isDimmed, invalidate]);

  // A stack's cells are listed from the bottom up, which is the order in which glass must be drawn.
  const stacked = board.columns.length > 0;
  return (
    <>
      <mesh geometry={geometry} renderOrder={-1}>
        <meshStandardMaterial
          key={String(stacked)}
          vertexColors
          roughness={0.62}
          transparent={stacked}
          depthWrite={!stacked}
        />
      </mesh>
      {(board.form === 'drum' || shape.unfolding > 0) && (
        <mesh geometry={geometry}>
          <meshStandardMaterial color={FRAME} roughness={0.9} side={BackSide} />
        </mesh>
      )}
      <mesh geometry={frame}>
        <meshStandardMaterial vertexColors roughness={0.5} side={DoubleSide} />
      </mesh>
    </>
  );
}
