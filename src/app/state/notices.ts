import { create } from 'zustand';

export interface Remedy {
  readonly label: string;
  readonly run: () => void;
}

/** Something that stays on screen until it is dismissed, perhaps with a thing to do about it. */
export const useNotice = create<{ readonly text: string | undefined; readonly remedy?: Remedy | undefined }>(() => ({
  text: undefined,
}));

export const notify = (text: string | undefined, remedy?: Remedy): void => useNotice.setState({ text, remedy });
