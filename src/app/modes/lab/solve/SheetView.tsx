import { Fragment, type ReactElement, type ReactNode } from 'react';
import { counted } from '../../../../base/words.ts';
import type { Part, Path, Row, Sheet } from '../../../../lab/problems/sheet.ts';
import { usePaged } from '../../../ui/use-paged.tsx';
import { Fold } from './Fold.tsx';

/** The line on the board, and the way to put another there. */
export interface BoardLine {
  /** The codes of the moves on the board, if it shows this twin. */
  readonly line: readonly number[];
  readonly onPlay: (codes: readonly number[]) => void;
}

/** Whether a path begins with the moves of a line. */
export const follows = (path: Path, line: readonly number[]): boolean =>
  line.every((code, index) => path[index]?.includes(code));

/** Of the defences that lead the same way, the one on the board is kept. */
export const codesAlong = (path: Path, line: readonly number[]): number[] =>
  path.map((codes, index) => codes.find((code) => code === line[index]) ?? codes[0]!);

export function PartView({ part, line, onPlay }: BoardLine & { part: Part }): ReactElement {
  if (part.kind !== 'move')
    return <span className={{ word: 'aside', name: 'badge', flaw: 'badge flaw' }[part.kind]}>{part.text}</span>;
  const { path, text, or } = part;
  return (
    <>
      {or && <span className="or">/</span>}
      <button
        type="button"
        className="san"
        aria-current={line.length === path.length && follows(path, line)}
        onClick={() => onPlay(codesAlong(path, line))}
      >
        {text}
      </button>
    </>
  );
}

function Rows({ groups, ...boardLine }: BoardLine & { groups: readonly (readonly Row[])[] }): ReactElement {
  const [shown, more] = usePaged(groups);
  return (
    <>
      <ul>
        {shown.map((rows, group) => (
          <Fragment key={group}>
            {rows.map(({ depth, parts }, index) => (
              <li key={index} className={depth > 0 ? 'branch' : undefined} style={{ marginLeft: `${0.7 * depth}rem` }}>
                {parts.map((part, place) => (
                  <PartView key={place} part={part} {...boardLine} />
                ))}
              </li>
            ))}
          </Fragment>
        ))}
      </ul>
      {more}
    </>
  );
}

/** A solution whose every move can be put on the board. `children` come between it and the play that fails. */
export function SheetView({
  sheet: { solutions, setPlay, tries },
  children,
  ...boardLine
}: BoardLine & { sheet: Sheet; children: ReactNode }): ReactElement {
  return (
    <div className="tree">
      <Rows groups={solutions} {...boardLine} />
      {children}
      {setPlay.length > 0 && (
        <Fold title="Set play, if the other side began">
          <Rows groups={[setPlay]} {...boardLine} />
        </Fold>
      )}
      {tries.length > 0 && (
        <Fold title={`${counted(tries.length, 'try', 'tries')}, with only one refutation`}>
          <Rows groups={tries} {...boardLine} />
        </Fold>
      )}
    </div>
  );
}
