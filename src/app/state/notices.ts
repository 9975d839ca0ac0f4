import { create } from 'zustand';

export interface Remedy {
  readonly label: string;
  readonly run: () => void;
}

/** A notice replaces the last on its topic, and never one on another. */
export type Topic = 'action' | 'link' | 'storage' | 'update';

/** Things that stay on screen until they are dismissed, perhaps with something to do about each. */
export const useNotices = create<
  Partial<Record<Topic, { readonly text: string; readonly remedy: Remedy | undefined } | undefined>>
>(() => ({}));

export const notify = (text: string | undefined, remedy?: Remedy, topic: Topic = 'action'): void =>
  useNotices.setState({ [topic]: text === undefined ? undefined : { text, remedy } });
