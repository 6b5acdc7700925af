import { APP_IDS, type AppId } from '../model/chat';
import { remembered, type Editor } from './editor';

/** The apps that the author writes for. It is empty until they say, and `isAsked` once they have answered or skipped. */
export const myAppsStore = remembered<{ apps: readonly AppId[]; isAsked: boolean }>('my-apps', {
  apps: [],
  isAsked: false,
});

export function setMyApp(editor: Editor, app: AppId, isMine: boolean): void {
  myAppsStore(editor).setState(({ apps }) => ({
    apps: APP_IDS.filter((id) => (id === app ? isMine : apps.includes(id))),
    isAsked: true,
  }));
}
