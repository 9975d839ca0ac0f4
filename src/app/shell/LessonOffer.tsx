import { ArrowRight, GraduationCap } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Game } from '../../games/definition.ts';
import { whyExploreOnly } from '../../games/starting.ts';
import { useBoardName } from '../documents/use-boards.ts';
import { learningOf } from '../model/learning.ts';
import { visit } from '../state/screen.ts';
import './lesson-offer.css';

/** The way into a game's lessons, on any board that can be played on. */
export function LessonOffer({ game, onTaken }: { game: Game; onTaken: () => void }): ReactElement | undefined {
  const name = useBoardName(game.definition);
  if (whyExploreOnly(game)) return undefined;
  const take = (): void => {
    onTaken();
    visit(learningOf(game));
  };
  return (
    <button type="button" className="lesson-offer" onClick={take}>
      <GraduationCap size={26} aria-hidden />
      <span>
        <b>Learn to play {name}</b>
        <span>Try each piece on the board, in about five minutes.</span>
      </span>
      <ArrowRight size={18} aria-hidden />
    </button>
  );
}
