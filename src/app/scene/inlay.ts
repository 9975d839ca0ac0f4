import { BufferAttribute, type BufferGeometry, type Material } from 'three';
import { range } from '../../base/numbers.ts';

// A second wood, dark in a pale piece and pale in a dark one. Each vertex has a bearing, and the two woods take turns
// as the bearing goes round. So stripes fan out from a point with crisp edges, and cost no triangles.

const STRIPES = 17;
const QUARTER_STRIPE = Math.PI / 2 / STRIPES;

function withBearings(part: BufferGeometry, bearing: (x: number, y: number) => number[]): BufferGeometry {
  const position = part.getAttribute('position');
  const bearings = range(position.count).flatMap((vertex) => bearing(position.getX(vertex), position.getY(vertex)));
  return part.setAttribute('bearing', new BufferAttribute(new Float32Array(bearings), 2));
}

/** In the piece's own wood, unless it has been given another. */
export const plain = (part: BufferGeometry): BufferGeometry =>
  part.hasAttribute('bearing') ? part : withBearings(part, () => [1, -QUARTER_STRIPE]);

export const inlaid = (part: BufferGeometry): BufferGeometry => withBearings(part, () => [1, QUARTER_STRIPE]);

/** In stripes that point at some place. */
export const striped = (part: BufferGeometry, [hubX, hubY]: readonly [number, number]): BufferGeometry =>
  withBearings(part, (x, y) => [x - hubX, y - hubY]);

/** Teaches a material to show the second wood. */
export const showInlay: Material['onBeforeCompile'] = (shader) => {
  shader.vertexShader = `attribute vec2 bearing;\nvarying vec2 vBearing;\n${shader.vertexShader}`.replace(
    '#include <begin_vertex>',
    '$&\nvBearing = bearing;',
  );
  shader.fragmentShader = `varying vec2 vBearing;\n${shader.fragmentShader}`.replace(
    '#include <color_fragment>',
    `$&
float wave = sin(${STRIPES}.0 * atan(vBearing.y, vBearing.x)) - 0.4;
vec3 inlay = diffuseColor.g > 0.4 ? vec3(0.03, 0.022, 0.018) : vec3(0.8, 0.76, 0.68);
diffuseColor.rgb = mix(diffuseColor.rgb, inlay, clamp(0.5 + wave / (fwidth(wave) + 0.001), 0.0, 1.0));`,
  );
};
