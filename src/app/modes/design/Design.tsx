import type { ReactElement } from 'react';
import { compose } from '../../illustrate/pieces.ts';
import { aimAtKings } from '../../illustrate/play.ts';
import { gameOf, type Designing } from '../../model/designing.ts';
import { firstDraft } from '../../model/editing.ts';
import { LOOK_ONLY } from '../../picture/picture.ts';
import { useShow } from '../../stage/show.ts';
import { amend } from '../../state/screen.ts';
import { Tabs } from '../../ui/Tabs.tsx';

const TABS = { board: 'Board', pieces: 'Pieces', array: 'Array', rules: 'Rules', verdict: 'Verdict' };

export default function Design({ screen }: { screen: Designing }): ReactElement {
  const game = gameOf(screen);
  const array = firstDraft(game);
  useShow({
    picture: compose(game, array.pieces),
    handlers: LOOK_ONLY,
    opening: aimAtKings(game, array),
    prompt: 'Devise a game.',
  });
  return (
    <Tabs label="Parts of the design" tabs={TABS} value={screen.tool} onChange={(tool) => amend({ ...screen, tool })}>
      {game.definition.name}
    </Tabs>
  );
}
