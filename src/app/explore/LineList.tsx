import type { ReactElement } from 'react';
import { nameOf } from '../../geometry/board.ts';
import type { Line } from '../../geometry/lines.ts';
import type { Rules } from '../../rules/rules.ts';
import type { ColouredLine } from '../illustrate/reach.ts';
import { lineKind } from './line-words.ts';

interface Props {
  readonly rules: Rules;
  readonly lines: readonly ColouredLine[];
  readonly picked: Line | undefined;
  readonly onPick: (line: Line | undefined) => void;
}

export function LineList({ rules, lines, picked, onPick }: Props): ReactElement {
  return (
    <ul className="line-list" aria-label="Lines">
      {lines.map(({ line, colour }, index) => (
        <li key={index}>
          <button
            type="button"
            aria-pressed={line === picked}
            onClick={() => onPick(line === picked ? undefined : line)}
          >
            <span className={line.closed ? 'swatch closed' : 'swatch'} style={{ color: colour }} />
            <b>{lineKind(rules, line)}</b>
            <span className="cells">{line.cells.map((cell) => nameOf(rules.board, cell)).join(' ')}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
