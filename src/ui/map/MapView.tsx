import { Maximize2, Search, Waypoints } from 'lucide-react';
import { useCallback, useMemo, useState, type ReactElement } from 'react';
import { APPS } from '../../activation/apps/descriptions';
import type { MapScope, TriggerMap } from '../../analysis/triggers/map-shape';
import type { AnalysisQuestion } from '../../editor/ask-workers';
import { navigationStore } from '../../editor/navigation';
import { workspaceStore } from '../../editor/workspace';
import { entryTitle } from '../../model/entry';
import { folderTitle } from '../../model/folder';
import type { Id } from '../../model/ids';
import { m, type Words } from '../../model/words/message';
import { AnalysisFailure } from '../kit/AnalysisFailure';
import { Button, IconButton } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { optionsOf, Select, TextInput } from '../kit/inputs';
import { EmptyState } from '../kit/notices';
import { Segmented } from '../kit/Segmented';
import { View } from '../kit/View';
import { say, t } from '../kit/words';
import { useChosenApp } from '../store/chosen-chat';
import { liveStore } from '../store/live';
import { useAnalysis } from '../store/use-answer';
import { useEntry } from '../store/use-book';
import { useEditor, useEditorStore } from '../store/use-editor';
import { colouringOf } from './colouring';
import { chooseScope, mapStore } from './map-state';
import './map.css';
import { MapFooter } from './MapFooter';
import { MapList } from './MapList';
import { MapPicture } from './MapPicture';

const MOST_NODES = { picture: 80, list: 400 };
const FORMS = { picture: m('Map'), list: m('List') };

interface Shown {
  map: TriggerMap;
  /** Differs once the author asks for something else, which starts the picture afresh. */
  name: string;
}

function useShownMap(): { value?: Shown; cause?: Words } {
  const { choice, text, form } = useEditorStore(mapStore);
  const states = useEditorStore(liveStore, (live) => (choice.kind === 'test' ? live.states : undefined));
  const question: AnalysisQuestion<Shown> = useCallback(
    async (remote, request) => {
      const active = [...(states ?? [])].filter(([, { state }]) => state === 'active');
      const path = active.map(([entryId, { wokenBy, foundKeys }]) => ({
        entryId,
        wokenBy,
        key: foundKeys[0],
      }));
      const scope: MapScope = text.trim()
        ? { kind: 'text', text }
        : choice.kind === 'test'
          ? { kind: 'test', path }
          : choice;
      return {
        map: await remote.map(request, scope, MOST_NODES[form]),
        name: JSON.stringify([choice, text, form]),
      };
    },
    [choice, text, form, states],
  );
  const answer = useAnalysis(question);
  // A list's worth of nodes is too much to draw while the picture's own are on their way.
  return (answer.value?.map.nodes.length ?? 0) > MOST_NODES[form] + 1 ? {} : answer;
}

function ScopeChoice({ bookId, shown }: { bookId: Id; shown: MapScope['kind'] | undefined }): ReactElement {
  const editor = useEditor();
  const choice = useEditorStore(mapStore, (state) => state.choice);
  const openId = useEditorStore(navigationStore, (navigation) => navigation.entryId);
  const folders = useEditorStore(workspaceStore, (workspace) => workspace.folders[bookId]) ?? [];
  const centre = useEntry(bookId, 'entryId' in choice ? choice.entryId : undefined);
  const folder = choice.kind === 'folder' && folders.find(({ id }) => id === choice.folderId);
  const options = [
    { value: 'entries', label: t('Linked entries') },
    folders.length > 0 && { value: 'folders', label: t('Folders') },
    choice.kind === 'folder' && {
      value: 'folder',
      label: folder ? t('In {folder}', { folder: folderTitle(folder) }) : t('In no folder'),
    },
    { value: 'test', label: t('The test’s path') },
    'entryId' in choice && {
      value: 'entry',
      label: centre ? t('Around {entry}', { entry: entryTitle(centre) }) : t('Around a deleted entry'),
    },
    'entryId' in choice && { value: 'cascade', label: t('All that it wakes') },
    openId !== undefined && openId !== centre?.id && { value: 'open', label: t('Around the open entry') },
  ].filter((option) => option !== false);
  return (
    <Select
      aria-label={t('What the map shows')}
      className="map-scope"
      value={choice.kind === 'overview' ? (shown === 'folders' ? shown : 'entries') : choice.kind}
      options={options}
      onChange={(kind) => {
        if (kind === 'entries' || kind === 'folders' || kind === 'test') chooseScope(editor, { kind });
        else if (kind === 'open' && openId !== undefined)
          chooseScope(editor, { kind: 'entry', entryId: openId });
        else if ((kind === 'entry' || kind === 'cascade') && 'entryId' in choice)
          chooseScope(editor, { ...choice, kind });
      }}
    />
  );
}

function Nothing({ map }: { map: TriggerMap }): ReactElement {
  const editor = useEditor();
  const app = APPS[useChosenApp()].name;
  const [title, advice] =
    map.scope === 'text'
      ? [
          t('No entry has a key in that text'),
          t('Type a key, or a whole sentence, as {app} would find it.', { app }),
        ]
      : map.scope === 'test'
        ? [t('No entry is active in the test'), t('Send a message that has one of the keys in it.')]
        : map.silent
          ? [
              t('No entry’s content is searched by {app}', { app }),
              t('Recursion is off in the book’s settings or the test’s, or this app has none.'),
            ]
          : [
              t('No entry here wakes another'),
              t('An entry wakes another when its content has one of the other’s keys.'),
            ];
  return (
    <EmptyState icon={Waypoints} title={title}>
      <p>{advice}</p>
      {map.scope !== 'entries' && (
        <Button onPress={() => chooseScope(editor, { kind: 'overview' })}>{t('Show the whole book')}</Button>
      )}
    </EmptyState>
  );
}

function MapBody({ bookId, map }: { bookId: Id; map: TriggerMap }): ReactElement {
  const form = useEditorStore(mapStore, (state) => state.form);
  const folders = useEditorStore(workspaceStore, (workspace) => workspace.folders[bookId]);
  const openId = useEditorStore(navigationStore, (navigation) => navigation.entryId);
  const [pointed, setPointed] = useState<number>();
  const shared = useMemo(
    () => ({
      colouring: colouringOf(folders ?? []),
      folderTitles: new Map<Id | undefined, string>(
        folders?.map((folder) => [folder.id, say(folderTitle(folder))]),
      ),
    }),
    [folders],
  );
  const [first] = map.nodes;
  if (map.nodes.every(({ kind }) => kind === 'chat')) return <Nothing map={map} />;
  if (form === 'list') return <MapList bookId={bookId} map={map} {...shared} />;
  const open = map.nodes.find(({ kind, id }) => kind === 'entry' && id === openId);
  const told =
    map.nodes[pointed ?? -1] ??
    (first?.kind === 'chat'
      ? first
      : (open ?? (map.scope === 'entry' || map.scope === 'cascade' ? first : undefined)));
  return (
    <>
      <MapPicture map={map} colouring={shared.colouring} pointed={pointed} onPoint={setPointed} />
      <MapFooter map={map} node={told} {...shared} />
    </>
  );
}

function summaryOf({ scope, nodes, total }: TriggerMap): string {
  const chats = nodes.filter(({ kind }) => kind === 'chat').length;
  const [shown, count] = [nodes.length - chats, total - chats];
  if (scope === 'folders')
    return shown < count
      ? t('{shown, number} of {count, plural, one {# folder} other {# folders}}', { shown, count })
      : t('{count, plural, one {# folder} other {# folders}}', { count });
  return shown < count
    ? t('{shown, number} of {count, plural, one {# entry} other {# entries}}', { shown, count })
    : t('{count, plural, one {# entry} other {# entries}}', { count });
}

export function MapView({ bookId }: { bookId: Id }): ReactElement {
  const editor = useEditor();
  const { text, form } = useEditorStore(mapStore);
  const { value, cause } = useShownMap();
  const [fillsWindow, setFillsWindow] = useState(false);
  const summary = (
    <span role="status" aria-label={t('On the map')}>
      {value && summaryOf(value.map)}
    </span>
  );
  const tools = (
    <>
      <ScopeChoice bookId={bookId} shown={value?.map.scope} />
      <TextInput
        icon={Search}
        className="map-text"
        aria-label={t('Try a key')}
        placeholder={t('Try a key')}
        value={text}
        onChange={(typed) => mapStore(editor).setState({ text: typed })}
      />
      <Segmented
        label={t('Map or list')}
        value={form}
        options={optionsOf(FORMS)}
        onChange={(chosen) => mapStore(editor).setState({ form: chosen })}
      />
    </>
  );
  const content =
    cause !== undefined ? (
      <AnalysisFailure title={t('The map could not be drawn')} cause={say(cause)} />
    ) : value ? (
      <MapBody key={value.name} bookId={bookId} map={value.map} />
    ) : (
      <EmptyState title={t('Drawing the map…')} />
    );
  const body = <div className="view-body">{content}</div>;
  return (
    <View
      title={t('Trigger map')}
      summary={!fillsWindow && summary}
      tools={
        <>
          {!fillsWindow && tools}
          <IconButton
            look="plain"
            icon={Maximize2}
            label={t('Fill the window')}
            onPress={() => setFillsWindow(true)}
          />
        </>
      }
    >
      {fillsWindow ? (
        <Dialog title={t('Trigger map')} size="full" onClose={() => setFillsWindow(false)}>
          <div className="view-bar">
            <span className="grow soft truncate">{summary}</span>
            {tools}
          </div>
          {body}
        </Dialog>
      ) : (
        body
      )}
    </View>
  );
}
