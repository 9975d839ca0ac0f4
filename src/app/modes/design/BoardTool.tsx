import { FilePlus2, FileUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { attempt } from '../../../base/attempt.ts';
import { oncePer } from '../../../base/collections.ts';
import { capitalised, counted } from '../../../base/words.ts';
import type { GameDefinition } from '../../../games/definition.ts';
import { boardOf, findGame, GAMES, makeGame, MORE_BOARDS } from '../../../games/registry.ts';
import { BOARD_FAMILIES, type BoardFamily, parseSizedId, sizedId, usualOf } from '../../../games/sized.ts';
import { importFile } from '../../state/importing.ts';
import { useBoardName, useImportedBoards } from '../../documents/use-boards.ts';
import { breakable } from '../../features/BoardLabel.tsx';
import { moveDesign } from '../../features/move-design.ts';
import { Thumbnail } from '../../features/Thumbnail.tsx';
import { useMagazineGames } from '../../features/use-magazine-games.ts';
import { arrayIn, designCodec, whyUnplayable } from '../../model/designing.ts';
import { posed } from '../../model/posed.ts';
import { workspace } from '../../state/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { Fault } from '../../ui/Fault.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { useStateFor } from '../../ui/use-state-for.ts';
import type { DesignProps } from './props.ts';
import { useArrayShow } from './use-array-show.ts';

const SHELVES = [
  { value: 'games', label: 'Games' },
  { value: 'sized', label: 'Any size' },
  { value: 'more', label: 'More boards' },
] as const;

type ShelfName = (typeof SHELVES)[number]['value'];

const shelfOf = (board: GameDefinition): ShelfName =>
  GAMES.includes(board) ? 'games' : parseSizedId(board.id) ? 'sized' : 'more';

/** Held here, or each would be built and drawn again whenever it was shown. */
const sampleOf = oncePer((family: BoardFamily) => findGame(usualOf(family)));

/** A board that was asked for and refused. Its numbers stay, since the next size may do. */
interface Refused {
  readonly id: string;
  readonly fault: string;
}

export function BoardTool({ screen }: DesignProps): ReactElement {
  const { design, game } = screen;
  const { definition } = game;
  const [shelf = shelfOf(definition), setShelf] = useStateFor<ShelfName>(definition);
  const [refused, setRefused] = useStateFor<Refused>(design);
  const sized = parseSizedId(refused?.id ?? '') ?? parseSizedId(definition.id);
  const imported = useImportedBoards();
  const magazineGames = useMagazineGames(shelf === 'more');
  const name = useBoardName(definition);
  const illegal = arrayIn(screen).pieces.size > 0 ? whyUnplayable(screen) : undefined;
  useArrayShow(screen, {
    prompt: illegal
      ? `The array needs mending on this board. ${illegal}`
      : `${name} has ${counted(game.board.cells.length, 'cell')}. Your pieces and rules go along to any other board.`,
    refused: illegal !== undefined,
  });

  const choose = (id: string): void => {
    const found = attempt(() => findGame(id));
    const fault = found.value ? moveDesign(screen, found.value) : found.fault;
    setRefused(fault === undefined ? undefined : { id, fault });
  };
  const tile = (board: GameDefinition, label: string, isCurrent: boolean = board === definition): ReactElement => (
    <button
      key={board.id}
      type="button"
      className="tile"
      aria-current={isCurrent}
      onClick={() => isCurrent || choose(board.id)}
    >
      <Thumbnail board={boardOf(board)} />
      {breakable(label)}
    </button>
  );

  return (
    <>
      <Choice label="Kind of board" alternatives={SHELVES} value={shelf} onChange={setShelf} />
      {shelf === 'sized' && (
        <div className="sizes">
          {!sized && <p className="aside">Choose a shape, and then set its numbers.</p>}
          {sized?.family.dimensions.map(({ label, least, most }, index) => (
            <div key={label} className="row">
              {capitalised(label)}
              <Stepper
                labels={[`Fewer ${label}`, `More ${label}`]}
                value={sized.numbers[index]!}
                least={least}
                most={most}
                onChange={(number) => choose(sizedId(sized.family, sized.numbers.with(index, number)))}
              >
                {`${sized.numbers[index]}`}
              </Stepper>
            </div>
          ))}
        </div>
      )}
      <Fault>{refused?.fault}</Fault>
      <div className="boards" role="group" aria-label="Boards">
        {shelf === 'games' && GAMES.map((board) => tile(board, board.name))}
        {shelf === 'sized' &&
          BOARD_FAMILIES.map((family) => tile(sampleOf(family), capitalised(family.name), family === sized?.family))}
        {shelf === 'more' && imported.map((board) => tile(board.definition, board.name))}
        {shelf === 'more' && [...MORE_BOARDS, ...magazineGames].map((board) => tile(board, board.alias ?? board.name))}
      </div>
      <p className="aside">{definition.summary}</p>
      <div className="row wrap">
        <Button
          icon={FilePlus2}
          onClick={() => workspace.begin(designCodec.read(posed(makeGame(definition)), { tool: 'board' }))}
        >
          New design
        </Button>
        <FileButton icon={FileUp} accept=".json" onFile={importFile}>
          Open a game file
        </FileButton>
      </div>
    </>
  );
}
