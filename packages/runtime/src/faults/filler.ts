import type { Random } from "@orgworld/store";

const LAYERS = ["gateway", "routing", "session", "tenancy", "storage", "replica", "cache", "pipeline"];
const PARTS = ["Dispatcher", "Filter", "Pool", "Resolver", "Executor", "Interceptor"];
const STEPS = ["invoke", "proceed", "acquire", "resolve", "execute", "flush"];
const DISTINCT_LINES = 200;

export const OFF_TOPIC: readonly string[] = [
  "The third-floor dishwasher is out of order until Thursday",
  "Bicycle racks move to the north entrance next month",
  "Found: one grey scarf in the small meeting room",
  "The plants by the window need water twice a week",
  "Fire drill moved to the afternoon because of rain",
  "Order form for branded mugs and tote bags",
  "The book club has picked a novel about lighthouse keepers",
  "Visitor parking permits are now printed at reception",
];

/** Exactly `length` characters that JSON need not escape. */
function lines(length: number, line: (index: number) => string): string {
  const block = Array.from({ length: DISTINCT_LINES }, (_, index) => line(index)).join("");
  return "".padEnd(length, block);
}

export function stackTrace(random: Random, length: number): string {
  const head = "java.lang.IllegalStateException: no connection could be taken from the pool within 30000 ms";
  const frame = (index: number): string => {
    const own = random.at(index);
    const part = own.pick("part", PARTS);
    return ` at platform.${own.pick("layer", LAYERS)}.${part}.${own.pick("step", STEPS)}(${part}.java:${own.int("line", 20, 900)})`;
  };
  return (head + lines(length, frame)).slice(0, length);
}

export function diagnostics(random: Random, length: number): string {
  return lines(length, (index) => {
    const own = random.at(index);
    const span = own.code("span", "0123456789abcdef", 16);
    return `span=${span} layer=${own.pick("layer", LAYERS)} step=${own.pick("step", STEPS)} took=${own.int("took", 1, 90)}ms; `;
  });
}
