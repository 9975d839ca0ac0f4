import { Code } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { attempt } from '../../../base/attempt.ts';
import { parsePublicAddress } from '../../../base/site.ts';
import { matchOf, movedTo } from '../../../match/match.ts';
import { isSecret } from '../../../match/secrecy.ts';
import { positionAt } from '../../../notation/record.ts';
import { diagramChapter, type Study } from '../../../notation/study/study.ts';
import { playerName } from '../../../rules/rules.ts';
import { setupOf } from '../../../rules/setup.ts';
import { writeAddress, type Screen } from '../../model/address.ts';
import { LONGEST_LINK } from '../../model/address-parts.ts';
import { embedCode, embedLink, forReaders, usualLead, type Lead } from '../../model/embedding.ts';
import { pack } from '../../model/study/packing.ts';
import { touringAt } from '../../model/study/standing.ts';
import { touringOf } from '../../model/touring.ts';
import { useMapLeads } from '../../stage/lead.ts';
import { prefer, usePreferences } from '../../state/preferences.ts';
import { isOnlyHere, publicAddress, siteAddress } from '../../state/site.ts';
import { Choice, type Alternative } from '../../ui/Choice.tsx';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { Fault } from '../../ui/Fault.tsx';
import { TextField } from './fields.tsx';
import { FittedFrame } from './FittedFrame.tsx';
import type { Subject } from './subject.ts';
import { ExportLayout } from './ExportLayout.tsx';

const SIZES = [
  { label: 'Small', value: [320, 320] },
  { label: 'Medium', value: [480, 480] },
  { label: 'Wide', value: [800, 450] },
] as const;

const LEADS = [
  { value: 'solid', label: '3D view' },
  { value: 'map', label: 'Map' },
] as const;

/** The position alone, as a study of one diagram, which shows the pieces plainly, and the moves of any that is chosen. */
function diagramOf({ screen, game, pieces }: Subject): Screen {
  const position = screen.mode === 'play' && !isSecret(screen) ? positionAt(screen.record, screen.path) : undefined;
  const mover = position?.hasMove && !game.traits.simultaneous && playerName(game, position.setup.turn);
  const chapter = diagramChapter(
    mover ? `${mover} to move` : game.definition.name,
    game,
    position?.setup ?? setupOf(pieces),
  );
  return {
    ...touringOf(pack({ title: game.definition.name, chapters: [chapter] }), game),
    view: screen.view,
    isPosed: true,
  };
}

/** By their labels: what is on screen from its start, and perhaps the same from here. */
function screensOf({ screen, record }: Subject, study: Study | undefined): Record<string, Screen> {
  const readers = screen.mode === 'play' && !record ? undefined : forReaders(screen);
  if (!readers) return record ? { Line: movedTo(matchOf(record, screen.view), [0]) } : {};
  if (readers.mode === 'play') return { Game: movedTo(readers, [0]), 'From here': readers };
  if ('source' in readers) return study ? { Study: touringAt(readers, study, 0), 'From here': readers } : {};
  if ('puzzle' in readers) return { Puzzle: { ...readers, moves: '' } };
  return readers.mode === 'explore' ? { 'As it is': readers } : { Lesson: readers };
}

const embedsOf = (subject: Subject, study: Study | undefined): Alternative<Screen>[] =>
  Object.entries({ ...screensOf(subject, study), Position: diagramOf(subject) }).map(([label, value]) => ({
    label,
    value,
  }));

export function EmbedTab({ subject, study }: { subject: Subject; study: Study | undefined }): ReactElement {
  const { game, name } = subject;
  const embeds = useMemo(() => embedsOf(subject, study), [subject, study]);
  const [chosen, setChosen] = useState<Screen>();
  const mapLeads = useMapLeads();
  const [lead, setLead] = useState<Lead>(mapLeads ? 'map' : usualLead(game.board));
  const [size, setSize] = useState<(typeof SIZES)[number]['value']>(SIZES[1].value);
  const typed = usePreferences((preferences) => preferences.publicAddress);

  const screen = chosen ?? embeds[0]!.value;
  const address = useMemo(() => writeAddress({ ...screen, note: undefined }, true), [screen]);

  const [width, height] = size;
  const title = name ?? study?.title ?? game.definition.name;
  const isTooLong = address.length > LONGEST_LINK;
  const fault = isTooLong
    ? `An embed holds ${LONGEST_LINK / 1000} kB at most, and this needs more.`
    : attempt(() => typed.trim() && parsePublicAddress(typed)).fault;

  return (
    <ExportLayout
      preview={!isTooLong && <FittedFrame src={embedLink(location.pathname, lead, address)} {...{ width, height }} />}
      actions={
        <>
          <TextField
            label="Public address"
            inputMode="url"
            placeholder={siteAddress()}
            value={typed}
            onChange={(text) => prefer({ publicAddress: text })}
          />
          <Fault>{fault}</Fault>
          {!fault && isOnlyHere(publicAddress()) && (
            <p className="aside">
              Only this computer can reach this copy of Antipode. Give the address of a public one, and embeds and links
              will lead there.
            </p>
          )}
          <div className="row">
            <CopyButton
              tone="primary"
              icon={Code}
              disabled={fault !== undefined}
              text={() => embedCode(embedLink(publicAddress(), lead, address), title, width, height)}
            >
              Copy embed code
            </CopyButton>
          </div>
        </>
      }
    >
      {embeds.length > 1 && <Choice label="What to embed" alternatives={embeds} value={screen} onChange={setChosen} />}
      <Choice label="First view" alternatives={LEADS} value={lead} onChange={setLead} />
      <Choice label="Size" alternatives={SIZES} value={size} onChange={setSize} />
    </ExportLayout>
  );
}
