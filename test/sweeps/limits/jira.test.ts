import { extendSystem } from "orgworld";
import { sweepLimits } from "../../limits/grown-requests.ts";
import { tour } from "../../jira/tour.ts";

sweepLimits(extendSystem("jira", {}), tour);
