import { create } from 'zustand';
import type { Camera } from '../../drawing/camera.ts';
import type { Figure } from '../../drawing/picture.ts';
import type { Drawing } from '../../notation/comment.ts';
import type { Placement } from '../../rules/pieces.ts';
import type { Rules } from '../../rules/rules.ts';
import type { Params } from '../../base/params.ts';
import type { Posed } from '../model/posed.ts';
import { writeView } from '../../drawing/view-params.ts';
import { mapLeadsNow } from './lead.ts';
import { hasWebGl } from './scene-handle.ts';

/** What is on the stage and not always in the address, for a study to keep. */
interface Snapshot {
  /** There is none without a 3D view. */
  readonly camera: Camera | undefined;
  /** The pen's arrows that no document holds. */
  readonly drawings: readonly Drawing[];
  /** The pieces in sight. */
  readonly pieces: Placement;
}

export const useSnapshot = create<Snapshot>(() => ({
  camera: undefined,
  drawings: [],
  pieces: new Map(),
}));

/** A view as a step keeps it: the pose and the camera, and which of the two views is the larger just now. */
export const keptView = ({ game, view }: Posed): Params => ({
  ...writeView(game.board, view),
  lead: hasWebGl() ? (mapLeadsNow() ? 'map' : '3d') : undefined,
});

/** The pieces that some figures stand for, as far as a game has them. */
export const piecesOf = ({ kinds, players }: Rules, figures: readonly Figure[]): Placement =>
  new Map(
    figures
      .filter(({ kind, side }) => kinds.includes(kind) && players.includes(side))
      .map(({ cell, kind, side, tags }) => [cell, { kind, player: players.indexOf(side), ...(tags && { tags }) }]),
  );
