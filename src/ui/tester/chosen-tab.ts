import { remembered } from '../../editor/editor';

export const testTabStore = remembered('test-tab', { id: 'result' });
