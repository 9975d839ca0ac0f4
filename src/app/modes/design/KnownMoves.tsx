import type { ReactElement } from 'react';
import { capitalised } from '../../../base/words.ts';
import type { OptionSpec } from '../../../games/definition.ts';
import { valueOf } from '../../../games/options.ts';
import { READY_MADE } from '../../../rules/betza/ready-made.ts';
import { pieceName } from '../../../rules/rules.ts';
import { withoutPiece, withPiece } from '../../model/design-edits.ts';
import { redesigned, type Designing } from '../../model/designing.ts';
import type { DesignProps } from './props.ts';
import type { Editing } from './use-edit.ts';

/** The option by which a board offers several moves for one of its pieces. */
export const rivalsFor = ({ game, kind }: Designing): OptionSpec | undefined =>
  game.definition.options?.find(({ describes }) => describes === kind);

/** Marks the board's own moves among the choices, which are otherwise notation. */
const BOARDS = '=';

/** The board's own moves for a piece, and the ready-made ones. */
export function KnownMoves({ screen, edit }: DesignProps & Pick<Editing, 'edit'>): ReactElement {
  const { design, game, kind } = screen;
  const [own, rivals] = [design.pieces[kind], rivalsFor(screen)];
  const usual = rivals ? valueOf(game, rivals) : '';
  const offered = rivals?.values.filter(({ value, suits }) => value === usual || (suits?.(game.board) ?? true));
  const choose = (choice: string): Designing => {
    if (!choice.startsWith(BOARDS)) return withPiece(screen, kind, { ...own, moves: choice });
    const plain = withoutPiece(screen, kind);
    const options = { ...design.options, ...(rivals && { [rivals.name]: choice.slice(BOARDS.length) }) };
    return redesigned(plain, { ...plain.design, options });
  };
  return (
    <select
      aria-label="Its move"
      value={own?.moves ?? BOARDS + usual}
      onChange={({ target }) => edit(() => choose(target.value))}
    >
      {own && !Object.hasOwn(READY_MADE, own.moves) && <option value={own.moves}>Your own move</option>}
      {game.kinds.includes(kind) && (
        <optgroup label="This board’s">
          {(offered ?? [{ value: '', label: 'Usual' }]).map(({ value, label }) => (
            <option key={value} value={BOARDS + value}>
              {label} {pieceName(game, kind)}
            </option>
          ))}
        </optgroup>
      )}
      <optgroup label="Ready made">
        {Object.entries(READY_MADE).map(([moves, name]) => (
          <option key={moves} value={moves}>
            {capitalised(name)}
          </option>
        ))}
      </optgroup>
    </select>
  );
}
