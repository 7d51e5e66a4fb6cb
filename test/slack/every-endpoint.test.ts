import { slack, traitsOf } from "@orgworld/adapters";
import { testCoverageTable } from "../support/coverage-table.ts";
import { testEveryEndpoint } from "../support/every-endpoint.ts";
import { tour } from "./tour.ts";

testEveryEndpoint(slack, tour);

testCoverageTable(slack, {
  Route: undefined,
  Tokens: (endpoint) => (traitsOf(endpoint)?.refusesBots ? "user" : "user, bot"),
  "JSON body": (endpoint) => (traitsOf(endpoint)?.takesJson ? "yes" : "no"),
  "Any one of these scopes": (endpoint) => ((traitsOf(endpoint) ?? endpoint).scopes ?? ["none"]).join(", "),
});
