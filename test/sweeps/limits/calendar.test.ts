import { extendSystem } from "orgworld";
import { sweepLimits } from "../../limits/grown-requests.ts";
import { tour } from "../../calendar/tour.ts";

sweepLimits(extendSystem("calendar", {}), tour);
