// A line of PGN has 255 characters at most, so a longer value goes on in further tags: Variant, Variant_part0002…

/** Without its line end. */
const LONGEST_LINE = 254;
/** However long the tag's name. */
const SHORTEST_PART = 20;
const FURTHER_PART = /_part\d{4}$/;

interface NamedText {
  readonly name: string;
  readonly text: string;
}

const partName = (name: string, index: number): string =>
  index === 0 ? name : `${name}_part${String(index + 1).padStart(4, '0')}`;

/** A tag as one or more whose lines are short enough. Its text is already escaped. */
export function tagParts({ name, text }: NamedText): NamedText[] {
  const roomAfter = (written: string): number => Math.max(SHORTEST_PART, LONGEST_LINE - `[${written} ""]`.length);
  if (text.length <= roomAfter(name)) return [{ name, text }];
  const parts = [''];
  const room = roomAfter(partName(name, 1));
  for (const [character] of text.matchAll(/\\?./gsu))
    parts.push(parts.at(-1)!.length + character.length > room ? character : parts.pop()! + character);
  return parts.map((part, index) => ({ name: partName(name, index), text: part }));
}

/** Some tags, with the parts of each long one joined again. */
export function wholeTags<T extends NamedText>(tags: readonly T[]): T[] {
  const parts = new Map(tags.filter(({ name }) => FURTHER_PART.test(name)).map((tag) => [tag.name, tag]));
  const joined = new Set<T>();
  const whole = tags.map((tag) => {
    let { text } = tag;
    for (let index = 1, part; (part = parts.get(partName(tag.name, index))); index++) {
      text += part.text;
      joined.add(part);
      parts.delete(part.name);
    }
    return { ...tag, text };
  });
  return whole.filter((_, index) => !joined.has(tags[index]!));
}
