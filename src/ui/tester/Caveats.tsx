import { Bug, CircleHelp } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Caveat } from '../../activation/verdict';
import { m } from '../../model/words/message';
import { say } from '../kit/words';

const KINDS = {
  'app-bug': { Icon: Bug, label: m('A bug in the app'), lead: m('A bug in the app.') },
  'not-run': { Icon: CircleHelp, label: m('Not simulated'), lead: m('Not simulated.') },
};

export function CaveatIcons({ caveats }: { caveats: readonly Caveat[] }): ReactElement[] {
  return Object.entries(KINDS).flatMap(([kind, { Icon, label }]) => {
    const texts = caveats.filter((caveat) => caveat.kind === kind).map(({ text }) => say(text));
    return texts.length === 0 ? (
      []
    ) : (
      <span
        key={kind}
        role="img"
        aria-label={say(label)}
        title={texts.join('\n')}
        className="caveat-icon warn"
      >
        <Icon />
      </span>
    );
  });
}

export function Caveats({ caveats }: { caveats: readonly Caveat[] }): ReactElement[] {
  return caveats.map(({ kind, text }, index) => {
    const { Icon, lead } = KINDS[kind];
    return (
      <p key={index} className="note caveat small">
        <Icon />
        <span>
          <strong>{say(lead)}</strong> {say(text)}
        </span>
      </p>
    );
  });
}
