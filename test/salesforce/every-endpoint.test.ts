import { salesforce } from "@orgworld/adapters";
import { testCoverageTable } from "../support/coverage-table.ts";
import { testEveryEndpoint } from "../support/every-endpoint.ts";
import { tour } from "./tour.ts";

testEveryEndpoint(salesforce, tour, ["recent", "sobjects.info"]);
testCoverageTable(salesforce);
