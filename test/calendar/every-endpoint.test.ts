import { calendar } from "@orgworld/adapters";
import { testCoverageTable } from "../support/coverage-table.ts";
import { testEveryEndpoint } from "../support/every-endpoint.ts";
import { tour } from "./tour.ts";

testEveryEndpoint(calendar, tour);
testCoverageTable(calendar);
