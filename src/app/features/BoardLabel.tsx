import type { ReactElement } from 'react';
import type { GameDefinition } from '../../games/definition.ts';
import { boardOf } from '../../games/registry.ts';
import { Thumbnail } from './Thumbnail.tsx';

/** A solid's name, with a soft hyphen where it may break. */
export const breakable = (name: string): string => name.replace(/(?<=\w)(?:dodec|oct)ahedron/, '\u00AD$&');

/** A board's picture and names, for a row of a table. */
export function BoardLabel({ definition }: { definition: GameDefinition }): ReactElement {
  return (
    <span className="row">
      <Thumbnail board={boardOf(definition)} />
      <span>
        {breakable(definition.name)} <small>{definition.alias}</small>
      </span>
    </span>
  );
}
