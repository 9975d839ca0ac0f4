import { endOf, stepBack, stepsOn, type Place } from '../../../notation/record.ts';
import { turnBack, type Match } from '../../../match/match.ts';
import { mayLeave } from '../../../match/reduce.ts';
import { useKeys } from '../../ui/use-keys.ts';
import { dispatch } from './playing.ts';
import type { Ways } from './venue.ts';

/** The next or previous of the moves that have been tried at this point. */
function sibling({ record, path }: Match, step: number): Place | undefined {
  const parent = stepBack(path);
  const siblings = parent ? stepsOn(record.line, parent) : [];
  return siblings[siblings.findIndex((other) => other.join() === path.join()) + step];
}

/** The ways through a game's moves that are open just now. It also binds the keys for the ends and the variations. */
export function useNavigation(match: Match): { readonly goTo: (place: Place) => void; readonly ways: Ways } {
  const { record, path } = match;
  const going = (to: Place | undefined): (() => void) | undefined =>
    to && mayLeave(match) ? () => dispatch({ type: 'go', to }) : undefined;
  const [[onward], before] = [stepsOn(record.line, path), turnBack(match)];
  const ways = {
    first: going(before && [0]),
    back: going(before),
    on: going(onward),
    last: going(onward && endOf(record.line, path)),
  };
  useKeys({
    Home: ways.first,
    End: ways.last,
    ArrowUp: going(sibling(match, -1)),
    ArrowDown: going(sibling(match, 1)),
  });
  return { goTo: (place) => going(place)?.(), ways };
}
