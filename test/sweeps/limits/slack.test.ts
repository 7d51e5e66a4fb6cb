import { sweepLimits } from "../../limits/grown-requests.ts";

sweepLimits("slack");
