export interface Remedy {
  readonly label: string;
  readonly run: () => void;
}

/** A notice replaces the last on its topic, and never one on another. One about the `screen` goes when that is left or edited. */
export type Topic = 'action' | 'screen' | 'storage' | 'update';

/** Shows a notice, or with no text takes one away. */
export type Notify = (text: string | undefined, remedy?: Remedy, topic?: Topic) => void;
