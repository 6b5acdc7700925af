import { serveTest } from './test-calls';

serveTest();
