import type { ReactElement } from 'react';
import type { Game } from '../../../games/definition.ts';
import { UNWINNABLE, isWinnable } from '../../../lab/winnable.ts';
import { AllRules } from '../../features/variants/RuleList.tsx';
import { withOptions } from '../../model/design-edits.ts';
import { arrayIn, whyUnplayable } from '../../model/designing.ts';
import { Fault } from '../../ui/Fault.tsx';
import { OptionFields } from '../../ui/OptionFields.tsx';
import type { DesignProps } from './props.ts';
import { useArrayShow } from './use-array-show.ts';
import { useEdit } from './use-edit.ts';

export function RulesTool({ screen }: DesignProps): ReactElement {
  const { design, game, bench } = screen;
  const { edit, fault } = useEdit(screen);
  const adopt = (chosen: Game): void => edit(() => withOptions(screen, chosen));
  useArrayShow(screen, { prompt: 'Add any rules. One that cannot join those chosen is dimmed, and says why.' });
  const isHopeless = !whyUnplayable(screen) && !isWinnable(bench, arrayIn(screen).pieces);
  return (
    <>
      <AllRules game={game} purpose="game" onChange={adopt} />
      <Fault>{fault ?? (isHopeless ? UNWINNABLE : undefined)}</Fault>
      <OptionFields game={game} starting={!design.array} onChange={adopt} />
    </>
  );
}
