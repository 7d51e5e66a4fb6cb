export { inspectorApp, type Site } from "./app.ts";
