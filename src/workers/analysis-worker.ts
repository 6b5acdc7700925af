import { serveAnalysis } from './analysis-calls';

serveAnalysis();
