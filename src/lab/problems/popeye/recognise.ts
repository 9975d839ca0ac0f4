export const isPopeyeFile = (name: string): boolean => /\.(?:inp|pop)$/i.test(name);

const FIRST_WORD = /^\s*(?:beg|anfang|debut)\w*\s/i;
const OWN_LINE = /^[ \t]*(?:beginproblem|stip\w*[ \t]+\S*(?:[#=]|dia))/im;
const PGN_TAG = /^[ \t]*\[\w+\s+"/m;

/** Whether the start of some text is Popeye's, in any of its languages. */
export const looksLikePopeye = (text: string): boolean =>
  FIRST_WORD.test(text) || (OWN_LINE.test(text) && !PGN_TAG.test(text));
