import type { Design } from '../../games/definition.ts';
import { UNTITLED } from '../../games/designs/design.ts';
import { makeDesignFile } from '../../notation/design-file.ts';
import { download, fileNameOf } from '../state/download.ts';

export function downloadDesign(design: Design): void {
  const name = design.name.trim();
  download(`${fileNameOf(name || UNTITLED)}.json`, makeDesignFile({ ...design, name }), 'application/json');
}
