import type { ReactElement } from 'react';
import { loadGame } from '../../../games/registry.ts';
import { VERDICTS, type Example } from '../../../lab/claims/claim.ts';
import { makeMaterial } from '../../../lab/tables/material.ts';
import { materialToProbe } from '../../../lab/tables/probe.ts';
import { parseSetup } from '../../../notation/position.ts';
import type { Screen } from '../../model/address.ts';
import { exploreCodec } from '../../model/exploration.ts';
import { labCodec } from '../../model/lab-screen.ts';
import { posed } from '../../model/posed.ts';
import { visit } from '../../state/screen.ts';
import { useJob } from '../../state/use-job.ts';
import { Button } from '../../ui/Button.tsx';
import { JobStatus } from '../../ui/JobStatus.tsx';

function screenFor({ game: id, position, aspect }: Example): Screen {
  const screen = posed(loadGame(id));
  if (aspect === 'table') {
    const material = makeMaterial(materialToProbe(parseSetup(screen.game, position!)));
    return labCodec.read(screen, { tool: 'moves', material, ending: position });
  }
  const exploration = exploreCodec.read(screen, { position });
  if (aspect === 'pole')
    return {
      ...exploration,
      tool: 'shape',
      view: { pole: exploration.active, shape: { ...screen.view.shape, roundness: 0 } },
    };
  return aspect === 'lines' ? { ...exploration, tool: 'lines' } : { ...exploration, tool: 'reach', measure: aspect };
}

export function Claims(): ReactElement {
  const job = useJob('claims', true);
  return (
    <>
      <ul className="claims">
        {(job.result ?? job.progress)?.map(({ claim, holds, evidence, example }) => (
          <li key={claim}>
            <span className={`badge ${holds}`}>{VERDICTS[holds]}</span>
            <div>
              <p>{claim}</p>
              <p className="aside">{evidence}</p>
            </div>
            <Button onClick={() => visit(screenFor(example))}>Show me</Button>
          </li>
        ))}
      </ul>
      <JobStatus job={job} label="Building the tables for the next claim" />
    </>
  );
}
