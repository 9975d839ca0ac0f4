import { useFrame, useThree } from '@react-three/fiber';
import { useMemo, type ReactElement } from 'react';
import {
  BackSide,
  Color,
  Group,
  InstancedMesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  type BufferGeometry,
} from 'three';
import { clamp } from '../../base/numbers.ts';
import { modelOf } from '../../drawing/glyphs.ts';
import { progressOf } from '../picture/motion.ts';
import { pieceColours } from '../../drawing/palette.ts';
import type { Figure } from '../../drawing/picture.ts';
import type { Display } from './display.ts';
import { FIGURE_HEIGHTS } from './figure-geometry.ts';
import { FigureStock, formFor, type Form } from './figure-stock.ts';
import { showInlay } from './inlay.ts';
import { ORDER } from './order.ts';
import { gazeOf, leaning, pixelOf, standingMatrix, standings, type Gaze } from './stance.ts';
import { useDisposable } from './use-disposable.ts';

interface Props extends Display {
  /** The page behind the board is dark. */
  readonly dark: boolean;
  /** It draws only the pieces on dimmed cells, faintly. Otherwise it draws all the others. */
  readonly faint?: boolean;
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

/** One instanced mesh for each form in use, with its contour as a child. */
class PieceSet {
  readonly group = new Group();
  readonly #meshes = new Map<Form, InstancedMesh>();
  readonly #stock = new FigureStock();
  readonly #swelling = { value: 0 };
  readonly #contour = contourMaterial(this.#swelling);
  readonly #wood: MeshStandardMaterial;
  readonly #faint: boolean;

  constructor(faint: boolean) {
    this.#faint = faint;
    // The lamps leave even pure white a shade of grey, so pieces give back more light than tiles do.
    this.#wood = new MeshStandardMaterial({
      color: new Color().setScalar(1.08),
      roughness: 0.36,
      transparent: true,
      opacity: faint ? 0.16 : 1,
    });
    this.#wood.onBeforeCompile = showInlay;
  }

  #addMesh(form: Form, geometry: BufferGeometry): InstancedMesh {
    const mesh = new InstancedMesh(geometry, this.#wood, MOST_PIECES);
    const outline = new InstancedMesh(geometry, this.#contour, MOST_PIECES);
    for (const part of [mesh, outline]) {
      part.setColorAt(0, new Color());
      Object.assign(part, { count: 0, frustumCulled: false, renderOrder: this.#faint ? 0 : ORDER.pieces });
    }
    mesh.add(Object.assign(outline, { instanceMatrix: mesh.instanceMatrix, visible: !this.#faint }));
    this.group.add(mesh);
    this.#meshes.set(form, mesh);
    return mesh;
  }

  arrange({ layout, picture, tokens, isDimmed, dark }: Props, gaze: Gaze, pixel: number): void {
    const { pixels, least, most } = CONTOUR_WIDTH;
    this.#swelling.value = tokens ? least : clamp((pixels * pixel) / layout.unit, least, most);
    for (const mesh of this.#meshes.values()) mesh.count = 0;
    const formOf = (figure: Figure): Form => (tokens ? 'token' : formFor(figure));
    const fineness = this.#stock.finenessFor(picture.figures.map(formOf));
    for (const standing of standings(layout, picture)) {
      const { figure, point, normal, size } = standing;
      if (isDimmed(figure.cell) !== this.#faint) continue;
      const form = formOf(figure);
      const geometry = this.#stock.get(form, fineness);
      const mesh = this.#meshes.get(form) ?? this.#addMesh(form, geometry);
      mesh.geometry = contourOf(mesh).geometry = geometry;
      const { foot, axis } = tokens
        ? { foot: point, axis: normal }
        : leaning(standing, FIGURE_HEIGHTS[modelOf(figure)], gaze);
      mesh.setMatrixAt(mesh.count, standingMatrix(foot, axis, size, gaze));
      const colours = pieceColours(figure);
      const body = new Color(colours.body);
      contourOf(mesh).setColorAt(mesh.count, contourColour(body, colours.edge, dark));
      mesh.setColorAt(mesh.count++, body);
    }
    for (const mesh of this.#meshes.values()) {
      mesh.visible = mesh.count > 0;
      contourOf(mesh).count = mesh.count;
      contourOf(mesh).instanceColor!.needsUpdate = true;
      mesh.instanceMatrix.needsUpdate = mesh.instanceColor!.needsUpdate = true;
    }
  }

  dispose(): void {
    for (const part of [this.#wood, this.#contour, this.#stock]) part.dispose();
    for (const mesh of this.#meshes.values()) {
      contourOf(mesh).dispose();
      mesh.dispose();
    }
  }
}

export function Figures(props: Props): ReactElement {
  const { faint = false, picture } = props;
  const set = useDisposable(useMemo(() => new PieceSet(faint), [faint]));
  const invalidate = useThree((state) => state.invalidate);
  useFrame(({ camera, size }) => {
    const moving = progressOf(picture.motion) < 1;
    set.arrange(props, gazeOf(camera), pixelOf(camera, size.height));
    if (moving) invalidate();
  });
  return <primitive object={set.group} />;
}
