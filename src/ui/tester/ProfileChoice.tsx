import { Pencil, Save, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { AppDescription } from '../../activation/app-description';
import {
  adoptProfile,
  followsProfile,
  profileInUse,
  profileOfChat,
  underProfile,
} from '../../analysis/profiles';
import { commit, commitEdit } from '../../editor/commit';
import type { Editor } from '../../editor/editor';
import { newId, workspaceStore } from '../../editor/workspace';
import { makeChange, removeRecords } from '../../model/change';
import type { Chat } from '../../model/chat';
import type { Profile } from '../../model/profile';
import { m } from '../../model/words/message';
import { asMenuAction } from '../kit/command';
import { Field, Select } from '../kit/inputs';
import { Menu, type MenuAction } from '../kit/Menu';
import { askForName } from '../kit/NameDialog';
import { say, t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { USER_FOLDER_COMMAND } from '../user-folder/folder-commands';
import { chatStep } from './chat-actions';

/** The stored ones, and the app's own. One of those is stored, under its origin, when it is first chosen. */
function profilesOnOffer(profiles: readonly Profile[], app: AppDescription): Profile[] {
  const shipped = (app.shippedProfiles ?? []).map(({ label, ...values }, place): Profile => {
    const origin = `${app.id}/shipped/${place}`;
    return { ...values, id: origin, origin, name: say(label), app: app.id };
  });
  const stored = profiles.filter((profile) => profile.app === app.id);
  return [...stored, ...shipped.filter(({ origin }) => !stored.some((other) => other.origin === origin))];
}

function chooseProfile(editor: Editor, chat: Chat, profile: Profile): void {
  const { profiles } = workspaceStore(editor).getState();
  const former = profileInUse(profiles, profile.app)?.addedBookIds ?? [];
  const bare = { ...chat, addedBookIds: chat.addedBookIds?.filter((id) => !former.includes(id)) };
  const stored = profiles.includes(profile) ? profile : { ...profile, id: newId() };
  const steps = [...adoptProfile(profiles, stored), chatStep(chat, underProfile(bare, stored))];
  commit(editor, makeChange(m('Set up the test'), steps));
}

/** A name that one of the app's profiles has already replaces that one. */
function saveProfile(editor: Editor, chat: Chat, name: string): void {
  const { profiles } = workspaceStore(editor).getState();
  const values = profileOfChat(chat);
  const id = profiles.find((other) => other.name === name && other.app === values.app)?.id ?? newId();
  commit(editor, makeChange(m('Set up the test'), adoptProfile(profiles, { ...values, id, name })), {
    announce: m('New chats will use “{name}”.', { name }),
  });
}

function actionsOn(editor: Editor, chat: Chat, stored: Profile | undefined): MenuAction[] {
  const name = stored?.name ?? '';
  return [
    {
      label: t('Save as a profile…'),
      icon: Save,
      run: () =>
        askForName(editor, {
          title: t('Profile'),
          action: t('Save'),
          name: t('My settings'),
          onName: (given) => saveProfile(editor, chat, given),
        }),
    },
    asMenuAction(editor, USER_FOLDER_COMMAND),
    {
      label: t('Rename…'),
      icon: Pencil,
      disabled: !stored,
      run: () =>
        askForName(editor, {
          title: t('Profile'),
          action: t('Rename'),
          name,
          onName: (given) =>
            stored && commitEdit(editor, m('Set up the test'), 'profiles', stored, { name: given }),
        }),
    },
    {
      label: t('Delete'),
      icon: Trash2,
      disabled: !stored,
      run: () =>
        stored &&
        commit(editor, makeChange(m('Delete “{name}”', { name }), [removeRecords('profiles', [stored])]), {
          announce: m('Deleted “{name}”', { name }),
        }),
    },
  ];
}

export function ProfileChoice({ chat, app }: { chat: Chat; app: AppDescription }): ReactElement {
  const editor = useEditor();
  const profiles = useEditorStore(workspaceStore, (workspace) => workspace.profiles);
  const offered = profilesOnOffer(profiles, app);
  const inUse = profileInUse(profiles, app.id);
  const followed = [inUse ?? [], offered].flat().find((profile) => followsProfile(chat, profile));
  const options = offered.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <div className="field">
      <div className="row control-with-button">
        <Field label={t('Profile')}>
          <Select
            value={followed?.id ?? ''}
            options={followed ? options : [{ value: '', label: t('This chat’s own settings') }, ...options]}
            onChange={(chosen) => {
              const profile = offered.find(({ id }) => id === chosen);
              if (profile) chooseProfile(editor, chat, profile);
            }}
          />
        </Field>
        <Menu
          label={t('Profile actions')}
          actions={() =>
            actionsOn(
              editor,
              chat,
              profiles.find((profile) => profile === followed),
            )
          }
        />
      </div>
      {inUse && <p className="soft small">{t('New chats will use “{name}”.', { name: inUse.name })}</p>}
    </div>
  );
}
