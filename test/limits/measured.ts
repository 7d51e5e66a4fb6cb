import { appendFileSync } from "node:fs";
import { GCProfiler, getHeapStatistics } from "node:v8";

/** The benchmark names a file here. No test depends on what goes into it. */
const COSTS = process.env.ORGWORLD_COSTS;

/** The most by which the heap and the buffers grew, from their sizes around each garbage collection. */
function largestRise(start, collections, end) {
  const sizeAt = ({ heapStatistics }) => heapStatistics.usedHeapSize + heapStatistics.externalMemory;
  let lowest = start;
  let rise = 0;
  for (const { beforeGC, afterGC } of collections) {
    rise = Math.max(rise, sizeAt(beforeGC) - lowest);
    lowest = Math.min(lowest, sizeAt(afterGC));
  }
  return Math.max(rise, end - lowest);
}

function memoryInUse() {
  const { used_heap_size, external_memory } = getHeapStatistics();
  return used_heap_size + external_memory;
}

/** Sends a request. Under the benchmark, it also records the CPU time and the memory that this took. */
export async function measured(name, send) {
  if (!COSTS) return send();
  const profiler = new GCProfiler();
  const [memory, cpu] = [memoryInUse(), process.cpuUsage()];
  profiler.start();
  const answer = await send();
  const { user, system } = process.cpuUsage(cpu);
  const bytes = largestRise(memory, profiler.stop().statistics, memoryInUse());
  appendFileSync(COSTS, `${JSON.stringify({ name, milliseconds: (user + system) / 1000, bytes })}\n`);
  return answer;
}
