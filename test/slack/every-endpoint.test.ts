import { BUILT_INS } from "@orgworld/adapters";
import { testCoverageTable } from "../support/coverage-table.ts";
import { testEveryEndpoint } from "../support/every-endpoint.ts";
import { tour } from "./tour.ts";

const { slack } = BUILT_INS;

testEveryEndpoint(slack, tour);

testCoverageTable(slack, {
  Route: undefined,
  Tokens: (endpoint) => (endpoint.meta?.refusesBots ? "user" : "user, bot"),
  "JSON body": (endpoint) => (endpoint.meta && !endpoint.meta.ignoresJson ? "yes" : "no"),
  "Any one of these scopes": (endpoint) => ((endpoint.meta ?? endpoint).scopes ?? ["none"]).join(", "),
});
