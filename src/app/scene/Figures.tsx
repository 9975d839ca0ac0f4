import { useFrame } from '@react-three/fiber';
import { useMemo, type ReactElement } from 'react';
import { BackSide, Color, InstancedMesh, MeshBasicMaterial, MeshStandardMaterial, type Material } from 'three';
import { clamp } from '../../base/numbers.ts';
import { modelOf, type Model } from '../picture/glyphs.ts';
import { progressOf } from '../picture/motion.ts';
import { sideColours } from '../picture/palette.ts';
import type { Picture } from '../picture/picture.ts';
import { FIGURE_HEIGHTS, figureGeometry, tokenGeometry } from './figure-geometry.ts';
import type { Layout } from './layout.ts';
import { ORDER } from './order.ts';
import { gazeOf, leaning, pixelOf, standingMatrix, standings, type Gaze } from './stance.ts';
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

const PALE_CONTOUR = '#b5b2ad';
const DARKEST_PLAIN_BODY = 0.1;
/** A figure's contour is this many pixels wide, within limits that are shares of its size. A token has a rim as well. */
const CONTOUR_WIDTH = { pixels: 1.3, least: 0.024, most: 0.055 };

/** A line sets a pale piece off from a pale tile, and a dark piece from a dark page. */
const contourColour = (body: Color, edge: string, dark: boolean): Color =>
  new Color(dark && Math.max(body.r, body.g, body.b) < DARKEST_PLAIN_BODY ? PALE_CONTOUR : edge);

/** The contour is the back of a slightly swollen copy. */
function contourMaterial(swelling: { value: number }): MeshBasicMaterial {
  const material = new MeshBasicMaterial({ side: BackSide, transparent: true });
  material.onBeforeCompile = (shader) => {
    shader.uniforms['swelling'] = swelling;
    shader.vertexShader = `uniform float swelling;\nattribute vec3 outward;\n${shader.vertexShader}`.replace(
      '#include <begin_vertex>',
      '$&\ntransformed += outward * swelling;',
    );
  };
  return material;
}

const contourOf = (mesh: InstancedMesh): InstancedMesh => mesh.children[0] as InstancedMesh;

/** One instanced mesh for each model and one for tokens, each with its contour as a child. */
class PieceSet {
  readonly meshes: ReadonlyMap<Model | 'token', InstancedMesh>;
  readonly #materials: readonly Material[];
  readonly #swelling = { value: 0 };

  constructor(ghostly: boolean) {
    // The lamps leave even pure white a shade of grey, so pieces give back more light than tiles do.
    const wood = new MeshStandardMaterial({
      color: new Color().setScalar(1.08),
      roughness: 0.36,
      transparent: true,
      opacity: ghostly ? 0.16 : 1,
    });
    const contour = contourMaterial(this.#swelling);
    this.#materials = [wood, contour];
    this.meshes = new Map(
      [...(Object.keys(FIGURE_HEIGHTS) as Model[]), 'token' as const].map((model) => {
        const mesh = new InstancedMesh(model === 'token' ? tokenGeometry() : figureGeometry(model), wood, MOST_PIECES);
        mesh.setColorAt(0, new Color());
        mesh.frustumCulled = false;
        const outline = new InstancedMesh(mesh.geometry, contour, MOST_PIECES);
        outline.setColorAt(0, new Color());
        if (!ghostly) mesh.renderOrder = outline.renderOrder = ORDER.pieces;
        mesh.add(
          Object.assign(outline, { instanceMatrix: mesh.instanceMatrix, frustumCulled: false, visible: !ghostly }),
        );
        return [model, mesh];
      }),
    );
  }

  arrange({ layout, picture, tokens, shows, dark }: Props, gaze: Gaze, pixel: number): void {
    const { pixels, least, most } = CONTOUR_WIDTH;
    this.#swelling.value = tokens ? least : clamp((pixels * pixel) / layout.unit, least, most);
    for (const mesh of this.meshes.values()) mesh.count = 0;
    for (const standing of standings(layout, picture)) {
      const { figure, point, normal, size } = standing;
      if (!shows(figure.cell)) continue;
      const mesh = this.meshes.get(tokens ? 'token' : modelOf(figure))!;
      const { foot, axis } = tokens
        ? { foot: point, axis: normal }
        : leaning(standing, FIGURE_HEIGHTS[modelOf(figure)], gaze);
      mesh.setMatrixAt(mesh.count, standingMatrix(foot, axis, size, gaze));
      const colours = sideColours(figure.side);
      const body = new Color(colours.body);
      contourOf(mesh).setColorAt(mesh.count, contourColour(body, colours.edge, dark));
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
  useFrame(({ camera, size, invalidate }) => {
    const moving = progressOf(picture.motion) < 1;
    set.arrange(props, gazeOf(camera), pixelOf(camera, size.height));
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
