import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Topic } from '../model/notice.ts';
import { notify, useNotices } from '../state/notices.ts';
import { Button } from '../ui/Button.tsx';

export function Notices(): ReactElement {
  const notices = useNotices();
  return (
    <div className="notices">
      {(Object.keys(notices) as Topic[]).map((topic) => {
        const { text, remedy } = notices[topic] ?? {};
        const dismiss = (): void => notify(undefined, undefined, topic);
        return (
          text && (
            <div key={topic} className="notice floating" role="alert">
              <p>{text}</p>
              {remedy && (
                <Button
                  onClick={() => {
                    dismiss();
                    remedy.run();
                  }}
                >
                  {remedy.label}
                </Button>
              )}
              <Button tone="quiet" icon={X} label="Dismiss" onClick={dismiss} />
            </div>
          )
        );
      })}
    </div>
  );
}
