import { RotateCcw, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { capitalised } from '../../../base/words.ts';
import { LONGEST_PIECE_NAME } from '../../../games/designs/id.ts';
import { isPawn, PIECE_KINDS } from '../../../rules/pieces.ts';
import { pieceName } from '../../../rules/rules.ts';
import { asName, withLetter, withoutPiece, withPiece } from '../../model/design-edits.ts';
import { Button } from '../../ui/Button.tsx';
import type { DesignProps } from './props.ts';
import type { Editing } from './use-edit.ts';

/** What the piece is called and written as, and the way to be rid of it. A piece that is as it came has only its name. */
export function Naming({ screen, edit }: DesignProps & Pick<Editing, 'edit'>): ReactElement {
  const { design, game, bench, kind } = screen;
  const [own, name] = [design.pieces[kind], pieceName(bench, kind)];
  if (!own) return <h2 className="naming">{capitalised(name)}</h2>;
  const isAdded = !game.kinds.includes(kind);
  const letters = PIECE_KINDS.filter(
    (other) => other === kind || !(bench.kinds.includes(other) || isPawn({ kind: other })),
  );
  return (
    <div className="row naming">
      <input
        type="text"
        aria-label="The piece’s name"
        autoComplete="off"
        autoCapitalize="off"
        placeholder={capitalised(name)}
        maxLength={LONGEST_PIECE_NAME}
        value={own.name ?? ''}
        onChange={({ target }) =>
          edit(
            () => withPiece(screen, kind, { ...own, name: asName(target.value, LONGEST_PIECE_NAME) }),
            `name ${kind}`,
          )
        }
      />
      {isAdded && (
        <select
          aria-label="Its letter"
          title="Its letter"
          value={kind}
          onChange={({ target }) => edit(() => withLetter(screen, kind, target.value))}
        >
          {letters.toSorted().map((letter) => (
            <option key={letter}>{letter}</option>
          ))}
        </select>
      )}
      <Button tone="quiet" icon={isAdded ? Trash2 : RotateCcw} onClick={() => edit(() => withoutPiece(screen, kind))}>
        {isAdded ? 'Remove' : `Put the ${pieceName(game, kind)} back`}
      </Button>
    </div>
  );
}
