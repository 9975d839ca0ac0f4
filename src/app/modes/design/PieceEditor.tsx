import { RotateCcw, Trash2 } from 'lucide-react';
import { useId, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { capitalised } from '../../../base/words.ts';
import type { Design, OptionSpec } from '../../../games/definition.ts';
import { LONGEST_PIECE_NAME } from '../../../games/designs/id.ts';
import { valueOf } from '../../../games/options.ts';
import { notationOf, READY_MADE } from '../../../rules/betza/ready-made.ts';
import { describeBetza } from '../../../rules/betza/words.ts';
import { isPawn, PIECE_KINDS } from '../../../rules/pieces.ts';
import { pieceName } from '../../../rules/rules.ts';
import { BETZA_HELP } from '../../features/variants/betza-help.ts';
import { asName, withLetter, withoutPiece, withPiece } from '../../model/design-edits.ts';
import { redesigned, type Designing } from '../../model/designing.ts';
import { Button } from '../../ui/Button.tsx';
import { MoveBuilder } from './MoveBuilder.tsx';
import type { DesignProps } from './props.ts';
import { useEdit, type Editing } from './use-edit.ts';
import { usualMove } from './usual-move.ts';

type Props = DesignProps & Pick<Editing, 'edit'>;

/** What the piece is called and written as, and the way to be rid of it. A piece that is as it came has only its name. */
function Naming({ screen, edit }: Props): ReactElement {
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

/** The option by which a board offers several moves for one of its pieces. */
const rivalsFor = ({ game, kind }: Designing): OptionSpec | undefined =>
  game.definition.options?.find(({ describes }) => describes === kind);

/** Marks the board's own moves among the choices, which are otherwise notation. */
const BOARDS = '=';

/** The board's own moves for a piece, and the ready-made ones. */
function KnownMoves({ screen, edit }: Props): ReactElement {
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

/** The chosen piece's move, as a choice, as notation and as parts, which all stay in step. */
export function PieceEditor({ screen, children }: DesignProps & { children: ReactNode }): ReactElement {
  const { design, game, kind } = screen;
  const own = design.pieces[kind];
  const { edit, fault } = useEdit(screen);
  const usual = useMemo(() => usualMove(game, kind), [game, kind]);
  const moves = own?.moves ?? (usual?.isExact ? usual.notation : '');
  // The field holds what was typed until something else changes the design.
  const [typed, setTyped] = useState<{ text: string; kind: string; design: Design }>();
  const text = typed?.design === design && typed.kind === kind ? typed.text : undefined;
  const [wantsHelp, setWantsHelp] = useState(false);
  const noteId = useId();

  const movingBy = (notation: string): Designing =>
    usual?.isExact && notation === usual.notation && !own?.name
      ? withoutPiece(screen, kind)
      : withPiece(screen, kind, { ...own, moves: notation });
  const type = (given: string): void => {
    setTyped({ text: given, kind, design });
    edit(() => {
      const notation = notationOf(given.replaceAll(/\s/g, ''));
      const next = notation === '' && game.kinds.includes(kind) ? withoutPiece(screen, kind) : movingBy(notation);
      setTyped({ text: given, kind, design: next.design });
      return next;
    }, `moves ${kind}`);
  };

  const rivals = rivalsFor(screen);
  const meaning = rivals?.values.find(({ value }) => value === valueOf(game, rivals))?.meaning;
  return (
    <>
      <Naming screen={screen} edit={edit} />
      <div className="row moves">
        <span className="aside">Moves as</span>
        <KnownMoves screen={screen} edit={edit} />
        <input
          type="text"
          aria-label="Its move in Betza’s notation"
          aria-invalid={text !== undefined && fault !== undefined}
          aria-describedby={noteId}
          placeholder="Or type Betza"
          autoCapitalize="off"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          value={text ?? moves}
          onFocus={() => setWantsHelp(true)}
          onChange={({ target }) => type(target.value)}
        />
      </div>
      <p id={noteId} className={fault ? 'fault' : 'aside'} role="status">
        {fault ?? (!own && meaning ? meaning : moves ? describeBetza(moves) : 'It moves as the Rules card says.')}
      </p>
      {children}
      <MoveBuilder
        kind={kind}
        notation={own?.moves ?? usual?.notation}
        isExact={moves !== ''}
        onChange={(notation) => edit(() => movingBy(notation))}
      />
      {wantsHelp && <p className="aside">{BETZA_HELP}</p>}
    </>
  );
}
