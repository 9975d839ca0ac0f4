import { createContext, use, type ReactNode } from 'react';
import { onDemand } from '../../ui/on-demand.tsx';

/** The ways through a game's moves that are open. */
export interface Ways {
  readonly first?: (() => void) | undefined;
  readonly back?: (() => void) | undefined;
  readonly on?: (() => void) | undefined;
  readonly last?: (() => void) | undefined;
  /** What stands in their place where the moves are secret. */
  readonly veiled?: ReactNode;
}

/** What a room adds to Play's panel, or puts in the place of its parts. */
export interface Venue {
  /** Why nothing can be played here just now, whatever the board says. */
  readonly closed: string | undefined;
  /** What is being waited for: as a sentence for the stage, and with its buttons for the panel. */
  readonly remark: string | undefined;
  readonly news: ReactNode;
  readonly seat: (player: number) => ReactNode;
  /** Puts the user's own copy of the game on screen. */
  readonly openCopy: () => void;
  readonly controls: (ways: Ways) => ReactNode;
}

export const VenueContext = createContext<Venue | undefined>(undefined);

/** There is none for a game that is refereed here. */
export const useVenue = (): Venue | undefined => use(VenueContext);

export const Invite = onDemand(() => import('./room/Invite.tsx'), { dialog: true });
