/** Games and materials that between them break each assumption that the usual pieces allow. */
export const FAIRY_TABLES = [
  ['4-6-8 G=gQ', 'KRvKG'],
  ['4-6-8 C=mRcpR', 'KRCvK'],
  ['4-6-8 R=pR N=nN', 'KQvKR'],
  ['4-6-8 Q=fsRfB', 'KQvKN'],
  ['4-6-8 Z=NN', 'KPvK'],
  ['4-6-8 K=fKbW V=mBcN', 'KVvK'],
  ['4-6-8 K=KgQ', 'KQvK'],
  ['4-6-8 P=mWcF', 'KvKP'],
  ['4-6-8 kamikaze=on', 'KQvKR'],
  ['4-6-8 monochrome=on', 'KQvK'],
  ['flat Q=fsRfB', 'KQvK'],
  ['flat grid=on', 'KvKR'],
  ['cylinder kamikaze=on', 'PvKP'],
  ['globe-3 P=K', 'PvK'],
];
