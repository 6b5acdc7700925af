import { remembered } from '../store/remembered';

export const useTestTab = remembered('test-tab', { id: 'result' });
