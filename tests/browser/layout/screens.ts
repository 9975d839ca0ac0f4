export const SIZES = ['320×568', '360×640', '375×553', '390×664', '680×460', '800×360', '1024×768', '1280×720'];
export const UPRIGHT = SIZES.slice(0, 4);
const LARGE = SIZES.slice(-2);

const LONG_GAME = {
  moves: `e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 O-O-O Rd8
    Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8`.replaceAll(/\s+/g, ' '),
};
const FINISHED = { moves: `${LONG_GAME.moves} Rd8#` };
const TWO_PEOPLE = { seats: '0.0' };
const REVIEWED = { moves: 'e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#', seats: '1.0', review: 'on' };
const JESTERS = {
  seats: '0.0.0',
  moves:
    'Ji3 Jg7 Nml6 Ji6 Jh5 Nn4 Nfi3 Jf6 Jm5 Jl5 Nd4 Jk3 Jg5 Nh8 l7-j8 e2-e3 Jk4 Bk7 l3 d5-g6 Jl5 Jg4 Nxk8 Bxk8 exd4 Jh4 Rm8',
};
const SYNCHRONOUS = { ...TWO_PEOPLE, options: 'turns=synchronous' };
const PROBLEM = { position: 'white: Kd4 Re3 Bc3 Nb7; black: Kc8 Rf6 Nf2 Pb5' };
const SERIES = { options: 'turns=progressive', moves: 'e4 e5 Nf6 d4 Nc3 Bg5 exd4 dxc3 cxb2 bxa1=Q Bxf6 Bxd8' };
const FAIRY = { options: 'aim=losing kamikaze=on', pieces: 'G=gQ N=C A=BN M=RN S=fsW' };
const HOPPERS = { name: 'Hoppers', N: 'C', G: 'gQ' };
const QUEEN = { material: 'KQvK' };
const TWO_GAMES = '[White "Réti"]\n[Black "Tartakower"]\n1. e4 c6 *\n\n[Event "Second"]\n1. d4 *';
const step = (tour, name) => ({ tour, step: name });
const experiment = (name) => ({ tool: 'more', experiment: name });

const inTurn =
  (...acts) =>
  async (app) => {
    for (const act of acts) await act(app);
  };
const press = (...names) => inTurn(...names.map((name) => (app) => app.button(name).click()));
const choose = (item) => (app) => app.menu(item);
const unfold = (app, page) => page.getByText('Rules and pieces').click();
const tap = (cells) => (app) => app.clickMap(cells);
const drop = (name, text) => (app) => app.drop(name, text);

const PLAYING = { '.controls': SIZES };
const STEPS = { '.steps': SIZES, '.steps button': SIZES };
const WAY_ON = { '.tour .foot': SIZES, '.tour h2': SIZES, '.tour .heading + p': SIZES };
const PRESENTING = { act: press('Present'), inSight: { '.caption': SIZES, '.presenter > .row': SIZES } };

const screenOf = ([name, path, params, ready, more]) => ({
  name,
  address: `#/${path}?${String(new URLSearchParams(params))}`,
  ready,
  ...more,
});

/**
 * Each screen: its name, path, parameters, a selector that shows when it is ready, and any of:
 * - `act`, which leads to it from that address, at the last of its sizes;
 * - `inSight`, the sizes at which each selector must show whole with no scrolling;
 * - `sizes`, if it exists only at some;
 * - `raise`, to look at it with the sheet raised too;
 * - `drawn`, to draw the 3D view, which is slow;
 * - `webgl: false`, for a browser that has only the map.
 */
// prettier-ignore
export const SCREENS = [
  ['Explore: moves', 'explore/4-6-10', {}, '.palette', { raise: true }],
  ['Explore: lines', 'explore/4-6-10', { tool: 'lines' }, '.line-list'],
  ['Explore: reach', 'explore/globe-3', { tool: 'reach' }, '.figures'],
  ['Explore: shape', 'explore/4-6-8', { tool: 'shape' }, '.panel .slider'],
  ['Explore: Total Chess', 'explore/total', {}, '.palette', { raise: true }],
  ['Explore: the Jester’s Game', 'explore/jester', {}, '.palette'],
  ['Explore: adding a piece', 'explore/4-6-10', FAIRY, '.offers', { act: async (app, page) => { await unfold(app, page); await app.button('Add a piece').click(); }, raise: true }],
  ['Compare', 'explore/4-6-10', {}, '.modal:not(:has(.job)) .force', { act: press('Compare boards', 'Find the least force that mates on Globe Chess 3'), inSight: { '.comparison thead th': LARGE } }],

  ['Play: a long game', 'play/flat', LONG_GAME, '.move-list button', { raise: true, inSight: { ...PLAYING, '.move-list [aria-current=true]': LARGE } }],
  ['Play: a finished game', 'play/flat', FINISHED, '.result', { inSight: { ...PLAYING, '.result': SIZES } }],
  ['Play: a series', 'play/flat', SERIES, '.move-list button', { inSight: PLAYING }],
  ['Play: analysis', 'play/flat', { position: 'white: Kg6 Ra1 Pa2; black: Kg8 Pa3' }, '.analysis b', { act: (app, page) => page.getByRole('switch', { name: 'Analysis' }).click(), inSight: { '.analysis': LARGE } }],
  ['Play: synchronous', 'play/4-6-10', SYNCHRONOUS, '.steps button', { inSight: STEPS }],
  ['Play: a new synchronous game', 'play/4-6-10', SYNCHRONOUS, 'body:not(:has(.modal)) .steps button', { act: press('New game', 'Start'), sizes: UPRIGHT, inSight: STEPS }],
  ['Play: the Jester’s Game', 'play/jester', { seats: '0.3.5' }, '.players', { inSight: PLAYING }],
  ['Play: Total Chess', 'play/total', TWO_PEOPLE, '.players', { inSight: PLAYING }],
  ['Play: one level on the map, swapped', 'play/total', { ...TWO_PEOPLE, level: '1' }, '.map.hero', { act: press('Swap the map and the 3D view'), raise: true }],
  ['Play: the offer', 'play/jester', {}, '.offer', { inSight: { '.offer .button': SIZES } }],
  ['Play: the offer of another game', 'play/4-6-10', {}, '.offer .other-game', { inSight: { '.offer .button': SIZES } }],
  ['Play: three clocks', 'play/jester', { seats: '0.0.0', tags: '[TimeControl "300+3"]', clock: '0.0.0', moves: 'Nm3' }, '.clock', { inSight: { '.clock': SIZES } }],
  ['Play: threats among three', 'play/jester', JESTERS, '.threats .key li', { inSight: { ...PLAYING, '.threats': SIZES, '[aria-label=Hint]': SIZES } }],
  ['Play: a review', 'play/flat', REVIEWED, '.findings .button', { act: (app, page) => page.getByRole('slider', { name: 'Winning chances' }).press('ArrowLeft'), raise: true, inSight: { '.chance-graph': SIZES } }],
  ['Play: without WebGL', 'play/total', {}, '.no-scene', { webgl: false }],
  ['Play: a notice', 'play/total', {}, '.notice', { act: drop('gem.obj', 'v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3'), raise: true }],

  ['Lab: table', 'lab/5-6-6', QUEEN, '.histogram', { raise: true, inSight: { '.panel h2': SIZES } }],
  ['Lab: moves', 'lab/5-6-6', { ...QUEEN, tool: 'moves' }, '.verdicts'],
  ['Lab: a played line', 'lab/flat', { tool: 'moves', ending: 'white: Ka1 Rb2; black: Kc4', moves: 'Rh2 Kc5 Rh3 Kc6 Rh4 Kc7 Rh5 Kb7 Rh6 Ka7 Kb2 Kb7' }, '.played button'],
  ['Lab: mates', 'lab/4-6-10', { tool: 'mates' }, '.flights li', { inSight: { '.flights li': LARGE } }],
  ['Lab: mates on the globe', 'lab/globe-3', { ...QUEEN, tool: 'mates' }, '.flights li', { inSight: { '.flights li': LARGE } }],
  ['Lab: edit', 'lab/flat', { tool: 'edit' }, '.exits'],
  ['Lab: edit for three', 'lab/jester', { tool: 'edit' }, '.exits'],
  ['Lab: edit a series', 'lab/flat', { ...FAIRY, options: 'turns=italian', tool: 'edit' }, '.stepper'],
  ['Lab: solve', 'lab/globe-3', { ...PROBLEM, tool: 'solve', answer: 'on' }, '.tree'],
  [
    'Lab: twins',
    'lab/flat',
    { ...PROBLEM, tool: 'solve', answer: 'on', stipulation: 'ser-r=2', twins: 'move b5 b4;board cylinder;remove a1', title: 'Anon.' },
    '.typed-stipulation',
    {
 async act(_, page) {
 for (const fold of ['Add a twin', 'Author, who begins']) await page.getByText(fold).click();
 },
 },
  ],
  ['Lab: more', 'lab/5-6-6', { tool: 'more' }, '.experiments'],
  ['Lab: find problems', 'lab/flat', { ...experiment('find'), force: 'KRvK', add: '0', for: '#3', seed: '1' }, '.finding:not(:has(.job)) .found li'],
  ['Lab: ask a table', 'lab/flat', { ...experiment('find'), source: 'table', mate: '2', keys: '1' }, '.found li'],
  ['Lab: the grid', 'lab/5-6-6', experiment('grid'), '.grid td button'],
  ['Lab: the endings', 'lab/5-6-6', experiment('endings'), '.grid td button'],
  ['Lab: the claims', 'lab/5-6-6', experiment('claims'), '.claims li button'],
  ['Lab: playtest', 'lab/5-6-6', experiment('playtest'), '.modal .choice'],
  ['Lab: the raid', 'lab/5-6-6', experiment('raid'), '.comparison tbody tr'],
  ['Lab: a claim shown', 'lab/5-6-6', experiment('claims'), '.note', { act: (app, page) => page.locator('.claims li button').first().click(), inSight: { '.note': SIZES } }],

  ['Design: a board', 'design/mobius-15x6', { tool: 'board' }, '.sizes'],
  ['Design: a piece', 'design/4-6-10', HOPPERS, '.piece-report dl', { raise: true }],
  ['Design: the array', 'design/4-6-10', { ...HOPPERS, tool: 'array' }, '.palette'],
  ['Design: two verdicts', 'design/4-6-10', { ...HOPPERS, tool: 'verdict', rival: '4-6-10' }, '.verdict.pair', { act: press('Cancel') }],

  ['Tour: a task', 'tour/3-4-6-4', step('why-4-6-10', 'straight-on'), '.pips', { raise: true, inSight: WAY_ON }],
  ['Tour: switches', 'tour/total', step('total', 'other-readings'), '.pips', { inSight: WAY_ON }],
  ['Tour: a puzzle', 'tour/jester', step('jester', 'first-mate-wins'), '.pips', { inSight: WAY_ON }],
  ['Tour: an ending', 'tour/total', step('total', 'a-rook-with-total-moves'), '.task', { inSight: WAY_ON }],
  ['A study being edited', 'tour/total', step('total', 'two-legs-one-move'), '.study-editor', { act: choose('Copy and edit'), inSight: { '.tour .foot': SIZES } }],
  ['A lesson', 'tour/4-6-10', { lesson: 'R' }, '[data-mark^=goal]', { raise: true, inSight: { '.tour .foot': SIZES, '.tour h2': SIZES } }],
  ['A puzzle', 'tour/4-6-10', { puzzle: '9' }, '.pips', { raise: true, inSight: { '.tour .foot': SIZES, '.tour h2': SIZES } }],
  ['The collections', 'tour/flat', { puzzle: 'next' }, '.collections li'],
  ['Presenting: a task', 'tour/3-4-6-4', step('why-4-6-10', 'straight-on'), '.caption h2', PRESENTING],
  ['Presenting: switches', 'tour/total', step('total', 'other-readings'), '.aids', PRESENTING],
  ['Presenting: a game in 3D', 'play/flat', {}, '.scene canvas', { ...PRESENTING, drawn: true, sizes: ['390×664', '800×360', ...LARGE] }],
  ['Presenting: a game', 'play/flat', LONG_GAME, '.caption', PRESENTING],

  ['The gallery', 'play/flat', {}, '.gallery', { act: press('Board: Ordinary chess') }],
  ['The tours', 'play/flat', {}, '.gallery', { act: press('Tours') }],
  ['The rules', 'play/total', {}, '.diagram', { act: press('Rules') }],
  ['My games, under a notice', 'play/flat', TWO_PEOPLE, '.shelf li', { act: inTurn(tap('e2-e4 e7-e5'), choose('Delete from this move'), press('My games')) }],
  ['Importing', 'play/flat', {}, '.modal li', { act: drop('two.pgn', TWO_GAMES) }],
  ['New game', 'play/total', SYNCHRONOUS, '.modal select', { act: press('New game') }],
  ['New game: adding a rule', 'play/flat', FAIRY, '.offers', { act: press('New game', 'Add a rule') }],
  ['A comment', 'play/flat', LONG_GAME, '.modal textarea', { act: choose('Comment') }],
  ['Exporting', 'play/flat', LONG_GAME, '.modal textarea', { act: choose('Export as PGN') }],
  ['Promotion', 'play/flat', { position: 'white: Ke1 Pa7; black: Ke5' }, '.promotions', { act: tap('a7-a8') }],
  ['Promotion among many', 'play/flat', { ...FAIRY, position: 'white: Pa7; black: Ke5' }, '.promotions', { act: tap('a7-a8') }],
  ['The curtain', 'play/flat', SYNCHRONOUS, '.curtain', { act: tap('g1') }],
  ['Display settings', 'play/flat', {}, '.popover', { act: press('Display settings') }],
  ['Map options', 'play/4-6-10', { ...TWO_PEOPLE, map: 'following' }, '.projections', { act: press('Map options'), sizes: ['360×640', '390×664', ...LARGE] }],
  ['The game’s menu', 'play/flat', LONG_GAME, '.menu', { act: press('More') }],
  ['A diagram', 'play/flat', {}, '.export-preview img', { act: press('Export'), sizes: LARGE }],
  ['The sharing menu', 'play/flat', {}, '.menu', { act: press('Share or present'), sizes: SIZES.slice(0, -2) }],
  ['The top bar’s menu', 'play/flat', {}, '.menu', { act: press('Tours, rules and my games'), sizes: UPRIGHT }],
].map(screenOf);
