import type { Picture } from '../../drawing/picture.ts';
import type { Layout } from './layout.ts';

/** What the 3D view is showing, which all its parts share. */
export interface Display {
  readonly layout: Layout;
  readonly picture: Picture;
  /** Pieces are flat tokens, and not standing figures. */
  readonly tokens: boolean;
  /** Whether a cell is on a level other than the one singled out. */
  readonly isDimmed: (cell: number) => boolean;
}
