import type { ReactElement } from 'react';
import { settingsSummary } from '../../activation/app-description';
import { APPS } from '../../activation/apps/descriptions';
import { TOKENIZER_LABELS } from '../../activation/tokens';
import type { FolderSettings } from '../../formats/sillytavern-folder/settings';
import { say, t } from '../kit/words';

export function SettingsSummary({ settings: { profile } }: { settings: FolderSettings }): ReactElement {
  const facts = [
    say(settingsSummary(APPS[profile.app], profile.settings)),
    say(TOKENIZER_LABELS[profile.tokenizer ?? 'estimate']),
    t('{count, plural, one {# regex script} other {# regex scripts}}', {
      count: profile.globalScripts?.length ?? 0,
    }),
  ];
  return (
    <>
      <p>{facts.join(' · ')}</p>
      <p className="soft">
        {t('New chats will use these settings. Only those that affect lore are kept, and no password.')}
      </p>
    </>
  );
}
