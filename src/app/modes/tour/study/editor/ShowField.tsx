import type { ReactElement } from 'react';
import type { Params } from '../../../../../base/params.ts';
import { showsTool, TABLE_TOOL } from '../../../../../drawing/tools/step.ts';
import { nameOf } from '../../../../../geometry/board.ts';
import { whyNoTables } from '../../../../../lab/requirements.ts';
import { setupOfStep } from '../../../../../notation/study/steps.ts';
import { pieceName } from '../../../../../rules/rules.ts';
import { validated } from '../../../../model/editing.ts';
import { explorationOfStep } from '../../../../model/study/exploring.ts';
import type { Standing } from '../../../../model/study/standing.ts';
import { reviseStep } from './revise.ts';

/** A larger table would keep an audience waiting. */
const MOST_IN_A_TABLE = 4;
const NOTHING = 'Nothing more';
const OTHER = 'As it was copied';

type Offer = readonly [label: string, show: Params | undefined];

function offersOf({ chapter, step }: Standing): Offer[] {
  const { game } = chapter;
  const setup = setupOfStep(chapter, step);
  const { pieces } = setup;
  const named = (cell: number): string =>
    `the ${pieceName(game, pieces.get(cell)!.kind)} on ${nameOf(game.board, cell)}`;
  const about = (cell: number, params: Params): Params => ({ ...params, cell: nameOf(game.board, cell) });
  const { active } = explorationOfStep(game, chapter, step);
  const measures: Offer[] = pieces.has(active)
    ? [
        [`The cells missed by ${named(active)}`, about(active, { tool: 'reach', measure: 'misses' })],
        [`The distances for ${named(active)}`, about(active, { tool: 'reach', measure: 'distance' })],
      ]
    : [];
  const hasTable =
    pieces.size > 1 && pieces.size <= MOST_IN_A_TABLE && !whyNoTables(game) && validated(game, setup).value;
  return [
    [NOTHING, undefined],
    ...[...pieces.keys()].map((cell): Offer => [`The moves of ${named(cell)}`, about(cell, { tool: 'moves' })]),
    ...measures,
    ...Object.keys(game.lines).map((family): Offer => [`Every ${family} line`, { tool: 'lines', family }]),
    ...(hasTable ? [['Perfect play from here', { tool: TABLE_TOOL }] as const] : []),
  ];
}

/** What else a step draws on the board: one of Explore's pictures, or play against a table. */
export function ShowField({ standing }: { standing: Standing }): ReactElement {
  const { chapter, step } = standing;
  const offers = offersOf(standing);
  const { active, family } = explorationOfStep(chapter.game, chapter, step);
  const whole: Params = { ...(showsTool(step) && { cell: nameOf(chapter.game.board, active), family }), ...step.show };
  const fits = ([, show]: Offer): boolean =>
    show ? Object.entries(show).every(([name, value]) => whole[name] === value) : !whole['tool'];
  const chosen = offers.find(fits)?.[0] ?? OTHER;
  const choose = (label: string): void => reviseStep(standing, { show: offers.find(([other]) => other === label)![1] });
  return (
    <label className="field show-field">
      <span className="aside">Also show</span>
      <select value={chosen} onChange={({ target }) => choose(target.value)}>
        {chosen === OTHER && <option>{OTHER}</option>}
        {offers.map(([label]) => (
          <option key={label}>{label}</option>
        ))}
      </select>
    </label>
  );
}
