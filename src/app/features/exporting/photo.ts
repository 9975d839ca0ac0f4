import { surroundOf, type Finish } from '../../../drawing/diagram/diagram.ts';
import { framed } from '../../../drawing/diagram/frame.ts';
import type { Box } from '../../../drawing/sheet.ts';
import { usePreferences } from '../../state/preferences.ts';
import { canvasOf } from './raster.ts';
import type { Subject } from './subject.ts';

/** The longer side of the 3D view, in the units that its lettering is sized by. */
const SPAN = 1100;

/** Whether the 3D view is in sight, and so up to date. */
export const canPhotograph = (): boolean => Boolean(globalThis.antipodeScene?.state().gl.domElement.offsetParent);

/** The dark theme letters the board palely, which could not be read on white. */
function darkColours(): { ink: string; paper: string } | undefined {
  const { theme } = usePreferences.getState();
  const isDark = theme === 'system' ? matchMedia('(prefers-color-scheme: dark)').matches : theme === 'dark';
  const { color, backgroundColor } = getComputedStyle(document.body);
  return isDark ? { ink: color, paper: backgroundColor } : undefined;
}

/** The 3D view at any width, cropped to the board, with its words round it. */
export async function photoOf(
  { game, pictures }: Subject,
  finish: Finish,
  width: number,
): Promise<CanvasRenderingContext2D> {
  const { cropOf, photograph } = await import('../../scene/photograph.ts');
  const state = globalThis.antipodeScene!.state();
  const crop = cropOf(state);
  const [across, down] = [crop[2] * state.size.width, crop[3] * state.size.height];
  const scale = SPAN / Math.max(across, down);
  const surround = surroundOf(game, pictures.plain, finish);
  const count = finish.stipulation ? surround.count : [];
  const frame = framed(undefined, [0, 0, across * scale, down * scale], {
    ...surround,
    ...darkColours(),
    count,
    key: [],
  });
  const context = await canvasOf(frame, width, 'png');
  photograph(
    state,
    crop,
    context,
    frame.window.map((length) => Math.round((length * width) / frame.width)) as [...Box],
  );
  return context;
}
