import { addFace, coordinateOf, rowsOf, wholeNumberOf, type Draft } from './draft.ts';

export function readObj(text: string): Draft {
  const draft: Draft = { vertices: [], faces: [] };
  for (const row of rowsOf(text)) {
    const [kind, ...words] = row.words;
    if (kind === 'v')
      draft.vertices.push([coordinateOf(row, words[0]), coordinateOf(row, words[1]), coordinateOf(row, words[2])]);
    if (kind !== 'f') continue;
    // An index counts from 1, or if it is negative, back from the last vertex so far.
    const indices = words.map((word) => wholeNumberOf(row, word.split('/')[0]));
    addFace(
      draft,
      row,
      indices.map((index) => (index < 0 ? draft.vertices.length + index : index - 1)),
    );
  }
  return draft;
}
