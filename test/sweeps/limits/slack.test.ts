import { extendSystem } from "orgworld";
import { sweepLimits } from "../../limits/grown-requests.ts";
import { tour } from "../../slack/tour.ts";

sweepLimits(extendSystem("slack", {}), tour);
