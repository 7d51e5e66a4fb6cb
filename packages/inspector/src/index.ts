export { inspectorApp } from "./app.ts";
export { shellWord } from "./pages/connect.ts";
export { type ReportInput, renderReport } from "./report/report.ts";
export { FailureSample } from "./report/sample.ts";
export type { Site } from "./page-context.ts";
