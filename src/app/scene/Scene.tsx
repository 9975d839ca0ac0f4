import { OrthographicCamera, PerspectiveCamera } from '@react-three/drei';
import { lazy, Suspense, useCallback, useMemo, useState, type ReactElement } from 'react';
import { Object3D } from 'three';
import type { Shape } from '../../geometry/surface.ts';
import type { Picture } from '../../drawing/picture.ts';
import { hasFarSide } from '../../drawing/vantage.ts';
import { levelInPlay } from '../picture/attention.ts';
import { Canvas } from './Canvas.tsx';
import { Controls, type ControlProps } from './Controls.tsx';
import { Decals } from './Decals.tsx';
import { Figures } from './Figures.tsx';
import { FIELD_OF_VIEW } from './framing.ts';
import { isFromAbove, layOut } from './layout.ts';
import { Tiles } from './Tiles.tsx';
import { Trails } from './Trails.tsx';
import { useEasedShape } from './use-eased-shape.ts';

const FarSide = lazy(() => import('./FarSide.tsx'));
const StackGuides = lazy(() => import('./StackGuides.tsx'));

interface Props extends ControlProps {
  readonly picture: Picture;
  readonly shape: Shape;
  /** The one level to show plainly, if one is singled out. */
  readonly level: number | undefined;
  readonly perspective: boolean;
  readonly seeThrough: boolean;
  readonly tokens: boolean;
  readonly names: boolean;
  readonly dark: boolean;
}

/** The lamps ride with the camera, so no side of a board is ever in the dark. */
function Lamps(): ReactElement {
  const [target] = useState(() => new Object3D());
  return (
    <>
      <primitive object={target} />
      <ambientLight intensity={1.5} />
      <directionalLight target={target} position={[-0.55, 0.8, 0.75]} intensity={1.65} color="#fff6ea" />
      <directionalLight target={target} position={[0.9, -0.25, 0.45]} intensity={0.5} color="#dce8ff" />
    </>
  );
}

function Contents({
  picture,
  shape,
  level,
  perspective,
  seeThrough: wantsToSeeThrough,
  tokens: wantsTokens,
  names,
  dark,
  ...controls
}: Props): ReactElement {
  const { board } = picture;
  const eased = useEasedShape(board, shape);
  const layout = useMemo(() => layOut(board, eased), [board, eased]);
  const isDimmed = useCallback(
    (cell: number) => level !== undefined && board.places[cell]!.level !== level,
    [board, level],
  );
  const tokens = wantsTokens || board.look?.rulings !== undefined || isFromAbove(layout);
  const seeThrough = wantsToSeeThrough && hasFarSide(board, eased);
  const inPlay = level ?? levelInPlay(picture);
  const display = { layout, picture, tokens, isDimmed };
  return (
    <>
      {perspective ? (
        <PerspectiveCamera makeDefault manual fov={FIELD_OF_VIEW}>
          <Lamps />
        </PerspectiveCamera>
      ) : (
        <OrthographicCamera makeDefault manual>
          <Lamps />
        </OrthographicCamera>
      )}
      <Controls display={display} {...controls} />
      <Tiles {...display} inPlay={inPlay} frosted={seeThrough} dark={dark} />
      <Trails {...display} showThrough={!perspective && !seeThrough && board.form === 'ball'} />
      <Suspense>
        {seeThrough && <FarSide {...display} />}
        {inPlay !== undefined && <StackGuides {...display} inPlay={inPlay} alone={level !== undefined} dark={dark} />}
      </Suspense>
      <Figures {...display} dark={dark} />
      {level !== undefined && <Figures {...display} dark={dark} faint />}
      <Decals {...display} names={names} />
    </>
  );
}

/** The board in three dimensions. */
export default function Scene(props: Props): ReactElement {
  return (
    <Canvas label="The board in 3D. The map beside it can be played by keyboard.">
      <Contents {...props} />
    </Canvas>
  );
}
