import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { hasComputer, isBegun, positionOf, type Match } from '../../../../match/match.ts';
import { PERSON } from '../../../../match/person.ts';
import { withheld } from '../../../../match/secrecy.ts';
import { matchFromSight, sightOf } from '../../../../match/sight.ts';
import { playerName } from '../../../../rules/rules.ts';
import { describeCalls } from '../../../illustrate/calls.ts';
import { forgetPointing } from '../../../stage/show.ts';
import { amendView } from '../../../state/screen.ts';
import { Button } from '../../../ui/Button.tsx';
import { Curtain } from '../Curtain.tsx';
import { Offer } from '../Offer.tsx';
import { useSharedScreen } from '../playing.ts';
import { VeiledPanel } from './VeiledPanel.tsx';

/** A secret game that is refereed here. This alone has its moves, and hands on only what the viewer has been told. */
function Screened({ match }: { match: Match }): ReactElement {
  const { game, seats, clock } = match;
  const { turn } = positionOf(match).standing;
  /** Of two people, the one who has the device. A game that is opened is behind the curtain, until someone says. */
  const [holder, setHolder] = useState<number>();
  if (!isBegun(match) && holder !== turn) setHolder(turn);
  const viewer = hasComputer(seats) ? seats.indexOf(PERSON) : holder === turn ? turn : undefined;
  useSharedScreen(match, viewer);
  useEffect(() => {
    if (viewer === undefined) forgetPointing();
  }, [viewer]);

  const seen = useMemo(
    () => matchFromSight(withheld(match), sightOf(match, viewer), clock?.since),
    [match, viewer, clock],
  );
  /** Closing the curtain shows nobody's pieces, but leaves the rest of the app in reach. */
  const [isAside, setAside] = useState(false);
  const name = playerName(game, turn);
  const lift = (): void => {
    setHolder(turn);
    setAside(false);
    amendView({ side: turn, camera: undefined });
  };
  return (
    <>
      <VeiledPanel
        key={viewer}
        match={seen}
        offer={match.seating === 'offered' && <Offer match={match} />}
        hints
        instead={
          viewer === undefined &&
          isAside && (
            <Button tone="primary" onClick={lift}>
              I am {name}
            </Button>
          )
        }
      />
      {viewer === undefined && !isAside && (
        <Curtain name={name} news={describeCalls(game, seen.sight!.veil!)} onLift={lift} onClose={() => setAside(true)}>
          {playerName(game, 1 - turn)} should look away while {name} moves.
        </Curtain>
      )}
    </>
  );
}

/** A game behind screens, whether it is refereed here or known only from its `sight`. */
export default function Veiled({ match }: { match: Match }): ReactElement {
  return match.sight ? <VeiledPanel match={match} /> : <Screened match={match} />;
}
