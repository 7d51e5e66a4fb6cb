import { extendSystem } from "orgworld";
import { sweepLimits } from "../../limits/grown-requests.ts";
import { tour } from "../../salesforce/tour.ts";

sweepLimits(extendSystem("salesforce", {}), tour);
