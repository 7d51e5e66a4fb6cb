export { inspectorApp } from "./app.ts";
export { shellWord } from "./pages/connect.ts";
export { type Evidence, reportOf } from "./report/report.ts";
export type { Site } from "./visit.ts";
