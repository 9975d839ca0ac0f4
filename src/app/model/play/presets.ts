import type { Game, Preset } from '../../../games/definition.ts';
import { valueOf } from '../../../games/options.ts';
import { gameWith } from '../variants.ts';

export interface OptionSet extends Pick<Preset, 'label' | 'meaning'> {
  readonly game: Game;
}

const USUAL = { label: 'Usual', meaning: 'The array and pieces that we first made for this board.', options: {} };

/** The game under each of its board's presets, and then with the board's usual options. Its rules and added pieces stay. */
export function setsOf(game: Game): OptionSet[] {
  const { presets = [], options: specs = [], design } = game.definition;
  // A design is its author's own choice of options.
  return [...(design ? [] : presets), USUAL].flatMap((preset) => {
    const options = Object.fromEntries(specs.map((spec) => [spec.name, valueOf(preset, spec)]));
    const { value } = gameWith(game, { ...game.options, ...options });
    return value ? { label: preset.label, meaning: preset.meaning, game: value } : [];
  });
}
