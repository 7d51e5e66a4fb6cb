import type { SingleBar } from "cli-progress";

/** Takes the share that is done, from 0 to 1, and any words to stand after the bar. */
export type ReportProgress = (share: number, note?: string) => void;

interface Job {
  readonly title: string;
  readonly start: number;
  share: number;
  note: string;
}

/** A job that ends sooner shows nothing. */
const QUIET_MILLISECONDS = 500;

/** The oldest has the bar. The next, such as the company that a run waits for, is named after it. */
const jobs = new Set<Job>();
let bar: SingleBar | undefined;

function draw(): void {
  const [first, second] = jobs;
  if (!first || performance.now() - first.start < QUIET_MILLISECONDS) return;
  const inner = second ? ` (${second.title}: ${Math.round(second.share * 100)}%)` : "";
  const words = { title: first.title, note: first.note + inner };
  if (bar?.isActive) bar.update(first.share, words);
  else bar?.start(1, first.share, words);
}

/** Shows a bar on standard error while the work lasts, if that is a terminal. */
export async function withProgress<Result>(
  title: string,
  work: (report: ReportProgress) => Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY) return work(() => undefined);
  const { SingleBar: Bar } = await import("cli-progress");
  bar ??= new Bar({ format: "{title} {bar} {percentage}% {note}", clearOnComplete: true, linewrap: true });
  const job: Job = { title, start: performance.now(), share: 0, note: "" };
  jobs.add(job);
  try {
    return await work((share, note = "") => {
      Object.assign(job, { share, note });
      draw();
    });
  } finally {
    jobs.delete(job);
    if (jobs.size === 0) bar.stop();
    else draw();
  }
}
