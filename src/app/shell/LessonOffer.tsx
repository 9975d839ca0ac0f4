import { ArrowRight, GraduationCap, Puzzle, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Game } from '../../games/definition.ts';
import { whyExploreOnly } from '../../games/starting.ts';
import { PUZZLE_BOARDS } from '../../lab/puzzles/boards.ts';
import { useBoardName } from '../documents/use-boards.ts';
import type { Screen } from '../model/address.ts';
import { learningOf } from '../model/learning.ts';
import { collectionOf } from '../model/puzzling.ts';
import { visit } from '../state/workspace.ts';
import './lesson-offer.css';

interface Props {
  readonly game: Game;
  readonly onTaken: () => void;
}

interface OfferProps extends Pick<Props, 'onTaken'> {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly screen: () => Screen;
  readonly children: string;
}

function Offer({ icon: Icon, title, screen, onTaken, children }: OfferProps): ReactElement {
  const take = (): void => {
    onTaken();
    visit(screen());
  };
  return (
    <button type="button" className="lesson-offer" onClick={take}>
      <Icon size={26} aria-hidden />
      <span>
        <b>{title}</b>
        <span>{children}</span>
      </span>
      <ArrowRight size={18} aria-hidden />
    </button>
  );
}

/** The way into a game's lessons, on any board that can be played on. */
export function LessonOffer({ game, onTaken }: Props): ReactElement | undefined {
  const name = useBoardName(game.definition);
  if (whyExploreOnly(game)) return undefined;
  return (
    <Offer icon={GraduationCap} title="Learn to play" screen={() => learningOf(game)} onTaken={onTaken}>
      {`${name}, piece by piece, in about five minutes.`}
    </Offer>
  );
}

export function PuzzleOffer({ game, onTaken }: Props): ReactElement | undefined {
  if (whyExploreOnly(game)) return undefined;
  return (
    <Offer icon={Puzzle} title="Solve puzzles" screen={() => collectionOf(game)} onTaken={onTaken}>
      {PUZZLE_BOARDS.includes(game.definition.id)
        ? 'Mates on this board, from easy to very hard.'
        : 'Mates on the round boards, and on others.'}
    </Offer>
  );
}
