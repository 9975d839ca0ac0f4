import type { SceneHandle } from '../scene/Controls.tsx';

declare global {
  /** The 3D view, while there is one. It is global so that tests and benchmarks can find a cell to click. */
  var antipodeScene: SceneHandle | undefined;
}

export function keepSceneHandle(handle: SceneHandle | null): void {
  globalThis.antipodeScene = handle ?? undefined;
}

function tryWebGl(): boolean {
  const context = document.createElement('canvas').getContext('webgl2');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return Boolean(context);
}

let isWebGlHere: boolean | undefined;

export const hasWebGl = (): boolean => (isWebGlHere ??= tryWebGl());
