import { create } from 'zustand';
import type { Notify, Remedy, Topic } from '../model/notice.ts';

/** Things that stay on screen until they are dismissed, perhaps with something to do about each. */
export const useNotices = create<
  Partial<Record<Topic, { readonly text: string; readonly remedy: Remedy | undefined } | undefined>>
>(() => ({}));

export const notify: Notify = (text, remedy, topic = 'action') =>
  useNotices.setState({ [topic]: text === undefined ? undefined : { text, remedy } });
