import { servePatterns } from './pattern-calls';

servePatterns();
