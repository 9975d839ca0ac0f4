import { useState, type ReactElement } from 'react';
import type { Game } from '../../../games/definition.ts';
import { loadGame } from '../../../games/registry.ts';
import { ORDINARY, SURVEYED, type Showings } from '../../../lab/endings/ending.ts';
import { FINDINGS, longestOf, NOT_WON, WON, type Ending } from '../../../lab/endings/findings.ts';
import { parseMaterial } from '../../../lab/tables/material.ts';
import { percent } from '../../../lab/tables/words.ts';
import { figureOf } from '../../../drawing/pieces.ts';
import { PieceIcon } from '../../map/PieceIcon.tsx';
import { labCodec } from '../../model/lab-codec.ts';
import { posed } from '../../model/posed.ts';
import { visit } from '../../state/workspace.ts';
import { Choice } from '../../ui/Choice.tsx';
import { WideTable } from '../../ui/WideTable.tsx';

const MOST_LONGEST = 20;
const RULE_OF_THUMB = `White, with the move and no capture, wins ${Math.round(100 * WON)}% of the positions or more on one board, and under ${Math.round(100 * NOT_WON)}% on the other.`;

const LISTS = {
  longest: {
    label: 'Longest',
    about:
      'Each figure is the longest forced mate for either side, and how often White wins with the move and no capture.',
    endings: FINDINGS.longest.slice(0, MOST_LONGEST),
  },
  here: { label: 'Won here', about: RULE_OF_THUMB, endings: FINDINGS.wonOnlyHere },
  there: { label: 'Won if flat', about: RULE_OF_THUMB, endings: FINDINGS.wonOnlyThere },
};

function Result({ game, material, showings }: { game: Game; material: string; showings: Showings }): ReactElement {
  const [[wins, positions], longest] = [showings[0], longestOf(showings)];
  const [length, share] = [longest === 0 ? 'no mate' : `in ${longest}`, percent(wins, positions)];
  return (
    <td className={wins / positions >= WON ? 'usually' : longest === 0 ? 'never' : undefined}>
      <button
        type="button"
        aria-label={`${game.definition.name}, ${material}: ${length}; White wins ${share}`}
        onClick={() => visit(labCodec.read(posed(game), { material }))}
      >
        {length}
        <small>{share}</small>
      </button>
    </td>
  );
}

function EndingRow({ material, here, there }: Ending): ReactElement {
  const game = loadGame(SURVEYED);
  return (
    <tr>
      <th scope="row">
        {parseMaterial(game, material).map((piece, index) => (
          <PieceIcon key={index} {...figureOf(game, piece)} />
        ))}
        <small>{material}</small>
      </th>
      <Result game={game} material={material} showings={here} />
      <Result game={loadGame(ORDINARY)} material={material} showings={there} />
    </tr>
  );
}

export function Endings(): ReactElement {
  const [list, setList] = useState<keyof typeof LISTS>('longest');
  return (
    <div className="stack">
      <p className="aside">
        All {FINDINGS.surveyed} endings of up to five pieces on {SURVEYED}, beside the flat board. Choose a figure to
        study it.
      </p>
      <Choice
        label="Findings"
        value={list}
        alternatives={Object.entries(LISTS).map(([value, { label }]) => ({ value: value as typeof list, label }))}
        onChange={setList}
      />
      <p className="aside">{LISTS[list].about}</p>
      <WideTable label={LISTS[list].label} className="grid endings">
        <thead>
          <tr>
            {['Ending', SURVEYED, 'Flat'].map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {LISTS[list].endings.map((ending) => (
            <EndingRow key={ending.material} {...ending} />
          ))}
        </tbody>
      </WideTable>
    </div>
  );
}
