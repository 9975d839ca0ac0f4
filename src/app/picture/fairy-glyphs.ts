import { band, base, circle, foot, HORSE, shrunk, type Glyph } from './glyph-parts.ts';

/** The outlines that a glyph shares with its carved figure. */
export const OUTLINES = {
  insect: 'M12 48C9 38 14 30 22 31C28 31 31 35 33 38C52 40 76 52 92 66C72 72 44 68 29 56C24 61 15 59 12 48Z',
  thigh: 'M42 57C44 42 60 24 73 14L78 18C74 34 64 54 53 63C47 67 41 63 42 57Z',
  crescent: 'M54 6C77 9 91 27 89 48C87 68 70 80 50 79C33 78 19 70 11 57C26 67 48 68 60 57C74 44 71 19 54 6Z',
  camel:
    'M33 77C23 70 22 54 23 32C19 32 14 34 10 32C6 30 6 24 10 22C15 20 18 15 25 15L31 10L34 18C38 26 34 44 40 50C44 46 44 31 51 31C58 31 58 45 62 46C66 45 66 32 73 32C81 32 82 48 86 55C90 63 87 73 80 77Z',
  zebra:
    'M31 77C31 66 42 61 46 50C42 54 37 54 33 57C30 61 26 64 20 62C15 60 12 54 15 49C20 41 26 32 35 25C31 18 32 11 35 7C42 10 45 15 46 21C66 22 73 48 70 77Z',
  bristles: 'M44 24L48 10L56 15L63 12L67 21L75 22L75 31L83 35L79 43L85 50L79 56L84 64L78 68L79 77L60 77Z',
  carriage: 'M44 50L64 46C70 60 78 68 87 70L84 77L44 77Z',
  lozenge: 'M50 14L77 41L50 68L23 41Z',
};

const dots = (radius: number, ...places: number[][]): string => places.map(([x, y]) => circle(x!, y!, radius)).join('');

const SHORT_STEM = 'M35 77C41 73 42 69 42 60H58C58 69 59 73 65 77Z';

export const FAIRY_GLYPHS = {
  grasshopper: {
    parts: ['M31 54 22 66 26 77h5l-3-10 10-9ZM73 17l5-1 5 61h-5ZM19 33C17 20 24 9 38 6 27 12 23 21 23 33ZM22 33C27 21 37 15 49 16 38 19 30 24 26 34Z', OUTLINES.insect, OUTLINES.thigh, base(66)],
    detail: `M33 42 31 51M51 55 66 32${foot(44)}`,
    inlay: circle(20, 42, 4),
  },
  nightrider: {
    parts: [shrunk(HORSE, 0.74, 1, 8), OUTLINES.crescent, base(52)],
    detail: `M28.5 32h.6M76 29C82 48 72 65 54 70${foot(24)}`,
  },
  camel: { parts: [OUTLINES.camel, base(64)], detail: `M23 23h.6M42 68c6-7 14-6 17 0M66 68c3-9 11-9 13-3${foot(44)}` },
  zebra: {
    parts: [OUTLINES.bristles, OUTLINES.zebra, base(58)],
    detail: `M33 36h.6${foot(34)}`,
    inlay: 'M20 44l10 12C25 65 12 59 17 49ZM47 23l8 2L42 47ZM61 29l4 7L47 50ZM68 43l1 8L42 59ZM70 58v8L36 69Z',
  },
  cannon: {
    parts: [circle(84, 52, 5), 'M18 17 70 32C86 38 80 62 63 58L12 33Z', 'M13 12l9 3-8 23-9-3Z', OUTLINES.carriage, circle(47, 57, 20), base(64)],
    detail: `${circle(47, 57, 13)}M47 44v26M36 50.5l22 13M58 50.5l-22 13M31 25l-4 11`,
  },
  chancellor: {
    parts: [shrunk(HORSE, 0.72, 15, -2), 'M32 77V70L21 64V46H33V55H44V46H56V55H67V46H79V64L68 70V77Z', base(54)],
    detail: `M41.5 21h.6M33 48v7H44V46H56v9H67V48M35 68H65${foot(30)}`,
  },
  archbishop: {
    parts: ['M50 77V60C40 48 46 30 65 15 79 26 86 37 86 47 86 55 81 60 75 63L77 77Z', circle(65, 11, 5), shrunk(HORSE, 0.8, -4, 15.4), base(62)],
    detail: `M25.5 41h.6M44 32C54 38 57 54 55 70M68 30V50M61 38H75${foot(40)}`,
  },
  amazon: {
    parts: [shrunk(HORSE, 0.82, 7, 19), 'M37 38 24 17 40 25 42 10 52 23 62 10 64 25 80 17 67 38Z', dots(4.5, [23, 15], [41, 8], [63, 8], [81, 15]), base(54)],
    detail: `M38 47h.6M40 37H64M57 46C61 52 62 60 61 68${foot(32)}`,
  },
  wazir: {
    parts: [SHORT_STEM, 'M50 12 58 27H42Z', 'M50 23C66 23 80 30 80 43 80 53 70 59 62 61H38C30 59 20 53 20 43 20 30 34 23 50 23Z', band(60, 28), base(50)],
    detail: `M28 47C28 40 31 35 36 32M72 47C72 40 69 35 64 32${foot(24)}`,
    inlay: 'M47 31h6v8h8v6h-8v8h-6v-8h-8v-6h8Z',
  },
  fers: {
    parts: [SHORT_STEM, OUTLINES.lozenge, band(62, 22), base(50)],
    detail: foot(24),
    inlay: 'M43 30l7 7 7-7 4 4-7 7 7 7-4 4-7-7-7 7-4-4 7-7-7-7Z',
  },
} satisfies Record<string, Glyph>;

export type FairyModel = keyof typeof FAIRY_GLYPHS;
