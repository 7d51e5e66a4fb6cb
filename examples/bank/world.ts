import { bank } from "./bank.ts";
import { chasePayment, moveToSavings } from "./tasks.ts";

export default { preset: "startup", systems: [bank], tasks: [moveToSavings, chasePayment] } as const;
