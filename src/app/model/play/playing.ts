import { Workspace } from '../workspace.ts';
import { PERSON } from './match.ts';
import { reduce, type MatchEvent } from './reduce.ts';
import { Referee, type Seating } from './referee.ts';
import { People, type Seat } from './seats.ts';

/** Joins the match on a workspace's screen to its seats. Everything that happens to it goes through `dispatch`. */
export class Playing {
  readonly people: People = new People();
  readonly #workspace: Workspace;
  readonly #referee: Referee;

  constructor(workspace: Workspace, computerAt: (level: number) => Seat, onFailure: Seating['onFailure']) {
    this.#workspace = workspace;
    this.#referee = new Referee({
      seat: (seat) => (seat === PERSON ? this.people : computerAt(seat)),
      onAction: (event, seat) => {
        if (seat === PERSON) this.dispatch(event);
        // The computer's reply is undone with the move that it answers. Its steps may be what ends a person's turn.
        else if (!workspace.closeIfDeleted()) this.dispatch(event, !workspace.filed.screen.game.traits.simultaneous);
      },
      onFailure,
    });
  }

  /** To be called whenever the screen changes. */
  follow(): void {
    const { screen } = this.#workspace.filed;
    this.#referee.watch(screen.mode === 'play' ? screen : undefined);
  }

  dispatch(event: MatchEvent, continues: boolean = false): void {
    const { screen } = this.#workspace.filed;
    if (screen.mode === 'play') this.#workspace.amend(reduce(screen, event), continues);
  }
}
