import { faker } from "@faker-js/faker/locale/en";
import { createEmulator, defineEmulator } from "emulate";
import { median } from "../measure.js";

/** In milliseconds. */
export function fakerLoop(rows) {
  const start = performance.now();
  faker.seed(42);
  const made = Array.from({ length: rows }, () => ({
    name: faker.person.fullName(),
    email: faker.internet.email(),
    id: faker.string.uuid(),
    text: faker.lorem.sentence(),
    at: faker.date.past({ refDate: "2026-06-01" }),
  }));
  return (performance.now() - start) * Math.sign(made.length);
}

/** In microseconds. */
export async function emulateReset(count) {
  const records = Array.from({ length: count }, (_unused, id) => ({ id, channel: `C${id % 20}`, text: `Note ${id}` }));
  const service = defineEmulator({ name: "records", state: () => ({ records }), setup() {} });
  const emulator = await createEmulator({ service, listen: false });
  const times = [];
  for (let round = 0; round < 15; round++) {
    const start = performance.now();
    await emulator.reset();
    times.push((performance.now() - start) * 1000);
  }
  return median(times);
}
