import { jira } from "@orgworld/adapters";
import { testCoverageTable } from "../support/coverage-table.ts";
import { testEveryEndpoint } from "../support/every-endpoint.ts";
import { tour } from "./tour.ts";

testEveryEndpoint(jira, tour);
testCoverageTable(jira);
