import { Crosshair } from 'lucide-react';
import type { ReactElement } from 'react';
import { playerName } from '../../rules/rules.ts';
import { chosenCell } from '../picture/attention.ts';
import type { Picture } from '../../drawing/picture.ts';
import type { Projection } from '../../drawing/projection.ts';
import { useScreen } from '../state/screen.ts';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { Switch } from '../ui/Switch.tsx';
import { turnView } from './turning.ts';
import './map-options.css';

interface Props {
  readonly picture: Picture;
  readonly side: number;
  /** Asks for the cell to centre on to be chosen on the board. */
  readonly onPick: () => void;
}

const KINDS = [
  {
    value: 'chart',
    label: 'Chart',
    drawing: 'M6 4h28v20H6ZM6 10.7h28M6 17.3h28M13 4v20M20 4v20M27 4v20',
    meaning: 'Files are columns and ranks are rows. The two sides join.',
  },
  {
    value: 'hemispheres',
    label: 'Hemispheres',
    drawing:
      'M20 14a9.5 9.5 0 1 0-19 0a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0-19 0M14.5 14a4 4 0 1 0-8 0a4 4 0 1 0 8 0M25.5 14a4 4 0 1 0 8 0a4 4 0 1 0-8 0',
    meaning: 'Each half is seen from over its pole. The two rims join.',
  },
  {
    value: 'centred',
    label: 'Centred',
    drawing: 'M32 14a12 12 0 1 0-24 0a12 12 0 1 0 24 0ZM20 2v24M9.6 8l20.8 12M9.6 20l20.8-12',
    meaning: 'Great circles through the middle are straight. The rim is the far side.',
  },
] as const;

const ALTERNATIVES = KINDS.map(({ value, label, drawing }) => ({
  value,
  label,
  face: (
    <>
      <svg viewBox="0 0 40 28" aria-hidden>
        <path d={drawing} />
      </svg>
      {label}
    </>
  ),
}));

function Projections({ picture, onPick }: Omit<Props, 'side'>): ReactElement {
  const { board, figures } = picture;
  const { projection } = useScreen(({ view }) => view);
  // Where both sides choose in secret, a map that followed the choice would give it away.
  const canFollow = useScreen(({ game }) => !game.traits.simultaneous);
  const kind = projection?.kind === 'following' ? 'centred' : (projection?.kind ?? 'chart');
  const project = (to: Projection | undefined): void => turnView({ projection: to });
  const firstCentre = (canFollow ? chosenCell(picture) : undefined) ?? figures[0]?.cell ?? 0;
  const firsts = {
    chart: undefined,
    hemispheres: { kind: 'hemispheres' },
    centred: { kind: canFollow ? 'following' : 'centred', centre: firstCentre },
  } as const;

  return (
    <>
      <Choice<keyof typeof firsts>
        label="Projection"
        className="projections"
        alternatives={ALTERNATIVES}
        value={kind}
        onChange={(value) => project(firsts[value])}
      />
      <p className="aside">{KINDS.find(({ value }) => value === kind)!.meaning}</p>
      {projection?.centre !== undefined && (
        <>
          <div className="field">
            Centre
            <div className="row">
              <select
                aria-label="Centre"
                value={projection.centre}
                onChange={({ target }) => project({ kind: 'centred', centre: Number(target.value) })}
              >
                {board.cells.map(({ index, name }) => (
                  <option key={index} value={index}>
                    {name}
                  </option>
                ))}
              </select>
              <Button icon={Crosshair} label="Choose the centre on the board" onClick={onPick} />
            </div>
          </div>
          {canFollow && (
            <Switch
              label="Follow the chosen piece"
              on={projection.kind === 'following'}
              onChange={(on) => project({ kind: on ? 'following' : 'centred', centre: projection.centre })}
            />
          )}
        </>
      )}
    </>
  );
}

/** How the map is drawn, and whose side of it is nearest. */
export default function MapOptions({ picture, side, onPick }: Props): ReactElement {
  const game = useScreen((screen) => screen.game);
  return (
    <>
      {picture.board.form === 'ball' && <Projections picture={picture} onPick={onPick} />}
      <div className="field">
        Side
        <Choice
          label="Side of the map"
          className="tight"
          alternatives={game.players.map((_, value) => ({ value, label: playerName(game, value) }))}
          value={side}
          onChange={(value) => turnView({ side: value })}
        />
      </div>
    </>
  );
}
