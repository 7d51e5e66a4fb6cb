import { sweepLimits } from "../../limits/grown-requests.ts";

sweepLimits("jira");
