import type { BoardHandlers } from '../../drawing/picture.ts';
import type { Refusal } from '../../rules/refusal.ts';
import { useKeys } from '../ui/use-keys.ts';
import { useStateFor } from '../ui/use-state-for.ts';

/** A move half made. */
interface Pending<Option> {
  readonly from?: number | undefined;
  readonly dragged?: boolean | undefined;
  /** A piece that cannot be moved now, whose moves are being looked at. */
  readonly scouted?: number;
  readonly refusal?: Refusal;
  /** What is to be chosen among in a dialog. */
  readonly options?: readonly Option[];
}

export interface PendingMove<Option> extends Pending<Option> {
  readonly setPending: (next: Pending<Option>) => void;
  readonly clear: () => void;
  readonly dragging: Pick<BoardHandlers, 'lift' | 'abandon'>;
}

/** How far a move has come. It lapses when its `subject` changes, and Escape gives it up. */
export function usePendingMove<Option>(subject: unknown): PendingMove<Option> {
  const [pending = {}, setPending] = useStateFor<Pending<Option>>(subject);
  const clear = (): void => setPending(undefined);
  useKeys({ Escape: clear });
  return {
    ...pending,
    setPending,
    clear,
    dragging: {
      lift: (from) => setPending({ from, dragged: true }),
      abandon: () => setPending({ from: pending.from }),
    },
  };
}
