import type { Stipulation } from '../../lab/solver/stipulation.ts';
import type { Setup } from '../../rules/setup.ts';
import { problemScreen } from './lab-moves.ts';
import { whyNoTool, type LabScreen } from './lab-screen.ts';
import type { Posed } from './posed.ts';

/** One of the program's own problems in the Lab: in Solve, or in the editor where there is no solver. */
export const composedScreen = ({ game, view }: Posed, setup: Setup, stipulation: Stipulation): LabScreen => ({
  ...problemScreen({ game, view: { ...view, camera: undefined } }, setup, stipulation),
  tool: whyNoTool(game, 'solve') ? 'edit' : 'solve',
  title: 'Composed by the program',
});
