import { Cpu, GraduationCap, QrCode, Replace, Users } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { LEVELS } from '../../../engine/levels.ts';
import { optionalRulesIn } from '../../../games/options.ts';
import { playerName } from '../../../rules/rules.ts';
import { learningOf } from '../../model/learning.ts';
import { against, newMatch, offered, type Match } from '../../../match/match.ts';
import { PERSON } from '../../../match/person.ts';
import { setsOf } from '../../model/play/presets.ts';
import { levelOf } from '../../../match/seating.ts';
import { visit } from '../../state/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { dispatch } from './playing.ts';
import { Invite } from './venue.ts';

/** The choice of an opponent, until one is made or the game begins without it. Back brings it again. */
export function Offer({ match }: { match: Match }): ReactElement {
  const { game } = match;
  const [side, setSide] = useState(match.seats.indexOf(PERSON));
  const [isInviting, setInviting] = useState(false);
  const level = levelOf(match);
  const seat = (seats: readonly number[]): void =>
    visit({
      ...match,
      view: { ...match.view, camera: undefined, side: undefined },
      seats,
      seating: 'chosen',
      secrets: [],
    });
  const [first, usual] = setsOf(game);
  const other = usual && (first!.game === game ? usual : first);
  const rules = optionalRulesIn(game.options);
  const rule = rules.length === 1 ? rules[0] : undefined;
  const isCrowd = game.players.length > 2;

  return (
    <section className="offer" aria-labelledby="offer">
      <h2 id="offer">{rule ? `${rule.label}: who will you play?` : 'Who will you play?'}</h2>
      {rule && <p className="aside rule">{rule.brief}</p>}
      <div className="row">
        <Button className="way" tone="primary" icon={Cpu} onClick={() => seat(against(match, level, side))}>
          The computer
        </Button>
        <select
          aria-label="The computer’s level"
          value={level}
          onChange={({ target }) => dispatch({ type: 'offer', level: Number(target.value) })}
        >
          {LEVELS.map(({ name }, index) => (
            <option key={name} value={index + 1}>
              {name}
            </option>
          ))}
        </select>
        <select aria-label="Your side" value={side} onChange={({ target }) => setSide(Number(target.value))}>
          {game.players.map((name, player) => (
            <option key={name} value={player}>
              As {playerName(game, player)}
            </option>
          ))}
        </select>
      </div>
      <div className="row wrap">
        <Button className="way" icon={Users} onClick={() => seat(game.players.map(() => PERSON))}>
          {isCrowd ? 'Two friends' : 'A friend'}
        </Button>
        <p className="aside">At this screen, {game.traits.visible ? 'or by sending links' : 'behind a curtain'}.</p>
        <Button icon={QrCode} className="way inviting" onClick={() => setInviting(true)}>
          Invite
        </Button>
        <p className="aside">Live, each at your own screen.</p>
        <Button tone="quiet" className="lessons" icon={GraduationCap} onClick={() => visit(learningOf(game))}>
          Learn the moves first
        </Button>
        {other && (
          <Button
            tone="quiet"
            className="other-game"
            icon={Replace}
            title={other.meaning}
            onClick={() => visit(offered(newMatch({ game: other.game, view: match.view }), level))}
          >
            Try the {other.label.toLowerCase()} game
          </Button>
        )}
      </div>
      {isInviting && <Invite match={match} onClose={() => setInviting(false)} />}
    </section>
  );
}
