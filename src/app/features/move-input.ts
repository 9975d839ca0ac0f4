import type { ReactElement } from 'react';
import { capitalised } from '../../base/words.ts';
import type { BoardHandlers } from '../../drawing/picture.ts';
import type { Layer } from '../../drawing/pieces.ts';
import type { Refusal } from '../../rules/refusal.ts';
import type { Show } from '../stage/show.ts';

/** What a way of making moves on the board gives to the stage and the panel. */
export interface MoveInput {
  readonly handlers: BoardHandlers;
  readonly layers: readonly (Layer | undefined)[];
  readonly note: string | undefined;
  /** The cell of the piece chosen, whether to move or only to look at. */
  readonly chosen: number | undefined;
  /** What a piece that is only being looked at could do. */
  readonly remark: string | undefined;
  /** Why the last attempt failed, as a sentence. */
  readonly refusal: string | undefined;
  /** A dialog or a button, for what a click on the board cannot say. */
  readonly picker: ReactElement | undefined;
}

export const describeRefusal = ({ reason }: Refusal): string => `${capitalised(reason)}.`;

/** The stage's line: why a move was refused, or what a piece that is looked at could do, or else what is `usual`. */
export const promptOf = (
  { refusal, remark }: Pick<MoveInput, 'refusal'> & Partial<Pick<MoveInput, 'remark'>>,
  usual: string,
): Pick<Show, 'prompt' | 'refused'> => ({ prompt: refusal ?? remark ?? usual, refused: refusal !== undefined });
