import { useEffect, useRef, type ReactElement } from 'react';
import { nameOf, shapeName } from '../../../geometry/board.ts';
import type { Line } from '../../../geometry/lines.ts';
import type { Rules } from '../../../rules/rules.ts';
import type { ColouredLine } from '../../../drawing/reach.ts';
import { tileColour } from '../../../drawing/palette.ts';
import { ShapeIcon } from '../../ui/ShapeIcon.tsx';
import { reveal } from '../../ui/reveal.ts';
import { lineKind } from './line-words.ts';

/** A line laid out straight, as the shapes that it crosses. */
function Strip({ rules: { board }, line, colour }: ColouredLine & { rules: Rules }): ReactElement {
  const strip = useRef<HTMLOListElement>(null);
  useEffect(() => reveal(strip.current?.parentElement), []);
  const cells = line.cells.map((cell) => board.places[cell]!);
  return (
    <ol ref={strip} className="strip" aria-label="Shapes along the line">
      {cells.map((cell, step) => {
        const [first, last] = [step === 0 && !line.closed, step === cells.length - 1 && !line.closed];
        return (
          <li
            key={step}
            aria-label={`${cell.name} ${shapeName(board, cell.sides)}`}
            className={first ? 'first' : undefined}
          >
            <ShapeIcon sides={cell.sides} fill={tileColour(cell, board.cells)}>
              <path d={`M-2 50H${first || last ? 50 : 102}`} stroke={colour} strokeWidth={9} />
            </ShapeIcon>
            {cell.name}
          </li>
        );
      })}
    </ol>
  );
}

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
          {line === picked && <Strip rules={rules} line={line} colour={colour} />}
        </li>
      ))}
    </ul>
  );
}
