import { useFrame } from '@react-three/fiber';
import { useMemo, type ReactElement } from 'react';
import { BackSide, Color, InstancedMesh, MeshBasicMaterial, MeshStandardMaterial, type Material } from 'three';
import { modelOf, type Model } from '../picture/glyphs.ts';
import { progressOf } from '../picture/motion.ts';
import { sideColours } from '../picture/palette.ts';
import type { Picture } from '../picture/picture.ts';
import { FIGURE_HEIGHTS, figureGeometry, tokenGeometry } from './figure-geometry.ts';
import type { Layout } from './layout.ts';
import { gazeOf, leaning, standingMatrix, standings, type Gaze } from './stance.ts';
import { useDisposable } from './use-disposable.ts';

interface Props {
  readonly layout: Layout;
  readonly picture: Picture;
  readonly tokens: boolean;
  /** Which cells' pieces this set draws. */
  readonly shows: (cell: number) => boolean;
  /** The page behind the board is dark. */
  readonly dark: boolean;
  readonly ghostly?: boolean;
}

const MOST_PIECES = 520;

/** Pieces are drawn just after the tiles, among what is transparent, so that no amount of glass can hide them. */
const AFTER_GLASS = -0.5;

const CONTOUR = { usual: new Color('#4a4038'), pale: new Color('#b5b2ad') };
const DARKEST_PLAIN_BODY = 0.1;

/** A fine line sets a pale piece off from a pale tile, and a dark piece from a dark page. */
const contourColour = (body: Color, dark: boolean): Color =>
  dark && Math.max(body.r, body.g, body.b) < DARKEST_PLAIN_BODY ? CONTOUR.pale : body.clone().multiply(CONTOUR.usual);

/** The contour is the back of a slightly swollen copy. */
function contourMaterial(): MeshBasicMaterial {
  const material = new MeshBasicMaterial({ side: BackSide, transparent: true });
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = shader.vertexShader.replace('#include <begin_vertex>', '$&\ntransformed += normal * 0.02;');
  };
  return material;
}

const contourOf = (mesh: InstancedMesh): InstancedMesh => mesh.children[0] as InstancedMesh;

/** One instanced mesh for each model and one for tokens, each with its contour as a child. */
class PieceSet {
  readonly meshes: ReadonlyMap<Model | 'token', InstancedMesh>;
  readonly #materials: readonly Material[];

  constructor(ghostly: boolean) {
    const wood = new MeshStandardMaterial({ roughness: 0.36, transparent: true, opacity: ghostly ? 0.16 : 1 });
    const contour = contourMaterial();
    this.#materials = [wood, contour];
    this.meshes = new Map(
      [...(Object.keys(FIGURE_HEIGHTS) as Model[]), 'token' as const].map((model) => {
        const mesh = new InstancedMesh(model === 'token' ? tokenGeometry() : figureGeometry(model), wood, MOST_PIECES);
        mesh.setColorAt(0, new Color());
        mesh.frustumCulled = false;
        const outline = new InstancedMesh(mesh.geometry, contour, MOST_PIECES);
        outline.setColorAt(0, new Color());
        if (!ghostly) mesh.renderOrder = outline.renderOrder = AFTER_GLASS;
        mesh.add(
          Object.assign(outline, { instanceMatrix: mesh.instanceMatrix, frustumCulled: false, visible: !ghostly }),
        );
        return [model, mesh];
      }),
    );
  }

  arrange({ layout, picture, tokens, shows, dark }: Props, gaze: Gaze): void {
    for (const mesh of this.meshes.values()) mesh.count = 0;
    for (const standing of standings(layout, picture)) {
      const { figure, point, normal, size } = standing;
      if (!shows(figure.cell)) continue;
      const mesh = this.meshes.get(tokens ? 'token' : modelOf(figure))!;
      const { foot, axis } = tokens
        ? { foot: point, axis: normal }
        : leaning(standing, FIGURE_HEIGHTS[modelOf(figure)], gaze);
      mesh.setMatrixAt(mesh.count, standingMatrix(foot, axis, size, gaze));
      const body = new Color(sideColours(figure.side).body);
      contourOf(mesh).setColorAt(mesh.count, contourColour(body, dark));
      mesh.setColorAt(mesh.count++, body);
    }
    for (const mesh of this.meshes.values()) {
      mesh.visible = mesh.count > 0;
      contourOf(mesh).count = mesh.count;
      contourOf(mesh).instanceColor!.needsUpdate = true;
      mesh.instanceMatrix.needsUpdate = mesh.instanceColor!.needsUpdate = true;
    }
  }

  dispose(): void {
    for (const material of this.#materials) material.dispose();
    for (const mesh of this.meshes.values()) {
      mesh.geometry.dispose();
      contourOf(mesh).dispose();
      mesh.dispose();
    }
  }
}

export function Figures(props: Props): ReactElement {
  const { ghostly = false, picture } = props;
  const set = useDisposable(useMemo(() => new PieceSet(ghostly), [ghostly]));
  useFrame(({ camera, invalidate }) => {
    const moving = progressOf(picture.motion) < 1;
    set.arrange(props, gazeOf(camera));
    if (moving) invalidate();
  });
  return (
    <>
      {[...set.meshes].map(([model, mesh]) => (
        <primitive key={model} object={mesh} />
      ))}
    </>
  );
}
