import { LEVELS } from '../../../engine/levels.ts';
import type { Screen } from '../address.ts';
import { outlineOfContents } from '../saving/contents.ts';
import type { Filed } from '../saving/filing.ts';
import type { Workspace } from '../workspace.ts';
import { caughtUpTo, deadlineOf, delayUntil, type Moment } from '../../../match/clock.ts';
import { readClock } from './codec.ts';
import type { Match } from '../../../match/match.ts';
import { PERSON } from '../../../match/person.ts';
import { reduce, type MatchEvent } from '../../../match/reduce.ts';
import { Referee, type RefereeHooks } from '../../../match/referee.ts';
import { levelOf } from '../../../match/seating.ts';
import { People, type Seat } from '../../../match/seats.ts';
import { laterOf } from '../../../match/time-control.ts';

const isGoing = (screen: Screen): boolean =>
  screen.mode === 'play' && !screen.room && screen.clock?.since !== undefined;

/** Joins the match on a workspace's screen to its seats and to the time. Everything that happens to it goes through `dispatch`. */
export class Playing {
  readonly people: People = new People();
  readonly #workspace: Workspace;
  readonly #referee: Referee;
  readonly #now: () => number;
  /** What was on screen when it last changed. */
  #followed: Filed | undefined;
  #flag: ReturnType<typeof setTimeout> | undefined;
  #isHidden = false;
  #away: readonly number[] = [];

  constructor(
    workspace: Workspace,
    computerAt: (level: number) => Seat,
    onFailure: RefereeHooks['onFailure'],
    now: () => number = () => Date.now(),
  ) {
    this.#workspace = workspace;
    this.#now = now;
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
    const [left, { filed }] = [this.#followed, this.#workspace];
    const match = filed.screen.mode === 'play' && !filed.screen.room ? filed.screen : undefined;
    this.#followed = filed;
    if (left && !isGoing(filed.screen)) this.#noteTime(left);
    this.#referee.watch(match);
    this.#awaitFlag(match);
    if (match) this.#recallTime(match);
  }

  dispatch(event: MatchEvent, continues: boolean = false): void {
    const { screen } = this.#workspace.filed;
    if (screen.mode !== 'play') return;
    const next = reduce(screen, { ...event, ...this.#moment(screen) });
    // The game is not being left, so its time needs no noting.
    this.#followed = undefined;
    this.#workspace.amend(next, continues);
    if (event.type === 'act' && screen.seating === 'offered' && next.seating !== 'offered') this.#introduce(next);
    if (next.clock && (event.type === 'tick' || event.type === 'pause')) this.#workspace.note(this.#workspace.filed);
  }

  /** The clocks wait while the page is out of sight. */
  hide(isHidden: boolean): void {
    this.#isHidden = isHidden;
    this.#tick();
  }

  /** So does the clock of anyone who is waiting to be passed the screen. */
  excuse(players: readonly number[]): void {
    this.#away = players;
    this.#tick();
  }

  #moment({ seats }: Match): Moment {
    return { time: this.#now(), away: this.#isHidden ? [...seats.keys()] : this.#away };
  }

  #tick(): void {
    // A game that has gone on in another tab is not lost on time in this one.
    if (isGoing(this.#workspace.filed.screen)) this.#workspace.catchUp();
    if (isGoing(this.#workspace.filed.screen)) this.dispatch({ type: 'tick' });
  }

  #awaitFlag(match: Match | undefined): void {
    clearTimeout(this.#flag);
    const deadline = match && deadlineOf(match);
    if (deadline !== undefined) this.#flag = setTimeout(() => this.#tick(), delayUntil(deadline, this.#now()));
  }

  /** A page of the history cannot be written once it has been left, so the time that was used on it goes to its document. */
  #noteTime({ screen, filing }: Filed): void {
    if (screen.mode === 'play' && isGoing(screen))
      this.#workspace.note({ screen: caughtUpTo(screen, this.#moment(screen)), filing });
  }

  #recallTime(match: Match): void {
    const { clock, record } = match;
    const saved = clock && !isGoing(match) && this.#workspace.saved;
    if (!saved) return;
    const later = laterOf(clock, readClock(record, outlineOfContents(saved).params));
    if (later.spent.some((spent, player) => spent > clock.spent[player]!))
      this.#workspace.amend({ ...match, clock: later });
  }

  /** Tells someone who has moved without choosing an opponent who they have got. */
  #introduce(begun: Match): void {
    const level = LEVELS[levelOf(begun) - 1]!.name.toLowerCase();
    this.#workspace.tell(`You are playing the computer (${level}).`, {
      label: 'Play a friend',
      // From before the computer's reply, which is the friend's to make.
      run: () =>
        this.#workspace.amend({
          ...begun,
          view: this.#workspace.filed.screen.view,
          seats: begun.seats.map(() => PERSON),
          secrets: [],
        }),
    });
  }
}
