import { create } from 'zustand';

/** A problem that stays on screen until it is dismissed. */
export const useNotice = create<{ readonly text: string | undefined }>(() => ({ text: undefined }));

export const notify = (text: string | undefined): void => useNotice.setState({ text });
