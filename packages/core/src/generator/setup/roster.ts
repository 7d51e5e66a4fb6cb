import { DAY, fromWall, HOUR, isWeekend, midnight, type Random, type Span, toWall, weekday } from "@orgworld/store";
import type { CompanySpec } from "../../spec/company-spec.ts";
import { type PinnedPerson, type Role, ROLES } from "../../spec/description.ts";
import wording from "../wording/company.json" with { type: "json" };
import { type Name, nameFrom, type NameGenerator } from "./names.ts";

export const YEAR = 365 * DAY;
/** How long before now the company was founded. Its founders are hired from then until `STORIES_BEGIN`. */
export const FOUNDED = 4.8 * YEAR;
const STORIES_BEGIN = 4 * YEAR;

export interface TeamPlan {
  readonly role: Role;
  readonly name: string;
  /** Its Jira project's key, if it is one of the usual ones. */
  readonly key: string | undefined;
  readonly isFirst: boolean;
}

/** Someone who works, worked or will work here. */
export interface Employee {
  readonly random: Random;
  /** Absent for the chief. */
  readonly team: TeamPlan | undefined;
  readonly isLead: boolean;
  readonly name: Name;
  readonly title: string;
  readonly timeZone: string;
  readonly joinsAt: number;
  readonly leavesAt: number;
  readonly absences: readonly Span[];
  readonly pinned?: PinnedPerson;
  readonly isDefaultActor?: boolean;
  /** The one in their team who talks most. */
  readonly isTopPoster?: boolean;
  /** Started days ago, and is not in their team's channel or meetings yet. */
  readonly isNewStarter?: boolean;
}

export interface Roster {
  readonly teams: readonly TeamPlan[];
  readonly employees: readonly Employee[];
}

const CODE_NAMES = wording.codeNames.split(" ");
const LEAVE_DAYS = [1, 2, 5, 3, 5, 10];
/** The chief, the newest joiner and the one who has given notice. */
const SPECIAL_EMPLOYEES = 3;

function teamPlan(role: Role, index: number): TeamPlan {
  const usual: readonly { name: string; key?: string }[] = wording.roles[role].teams;
  const extra = index - usual.length;
  const area = usual[Math.floor(extra / CODE_NAMES.length) % usual.length]?.name;
  const lap = Math.floor(extra / (CODE_NAMES.length * usual.length));
  const codeNames = [CODE_NAMES[extra % CODE_NAMES.length], lap > 0 && CODE_NAMES[(extra + lap) % CODE_NAMES.length]];
  const name = usual[index]?.name ?? [...codeNames.filter(Boolean), area].join(" ");
  return { role, name, key: usual[index]?.key, isFirst: index === 0 };
}

/** Midnight on the weekday at or, with a negative `step`, before an instant. */
function workday(instant: number, zone: string, step = DAY): number {
  let day = midnight(toWall(instant, zone));
  while (isWeekend(day)) day += step;
  return day;
}

function absence(firstDay: number, workdays: number, zone: string): Span {
  let end = firstDay;
  for (let left = workdays; left > 0; end += DAY) if (!isWeekend(end)) left--;
  return { start: fromWall(firstDay, zone), end: fromWall(end, zone) };
}

/** At most one in each stretch of ten weeks, so that they never overlap. */
function absencesOf({ random, timeZone, joinsAt, leavesAt }: Employee, { now, sizes }: CompanySpec): Span[] {
  const absences: Span[] = [];
  for (
    let index = 0, from = now + 20 * DAY;
    from - 50 * DAY > now - sizes.days * DAY - 30 * DAY;
    index++, from -= 70 * DAY
  ) {
    const source = random.at("leave", index);
    const firstDay = workday(from - source.float("day") * 50 * DAY, timeZone);
    const span = absence(firstDay, source.favour("length", LEAVE_DAYS), timeZone);
    const isEmployed =
      span.start > Math.max(joinsAt + 30 * DAY, now - sizes.days * DAY) && span.end < leavesAt - 30 * DAY;
    if (isEmployed && source.chance("taken", 0.65)) absences.unshift(span);
  }
  return absences;
}

class RosterBuilder {
  readonly employees: Employee[] = [];
  readonly #blueprint: CompanySpec;
  readonly #nameGenerator: NameGenerator;

  constructor(blueprint: CompanySpec, nameGenerator: NameGenerator) {
    this.#blueprint = blueprint;
    this.#nameGenerator = nameGenerator;
  }

  /** `joins` and `leaves` are times before now. `fixed` overrides the random values. */
  add(
    random: Random,
    team: TeamPlan | undefined,
    joins: number,
    leaves = -Infinity,
    fixed: Partial<Employee> = {},
  ): void {
    const { now, timeZone: headOffice } = this.#blueprint;
    const elsewhere = (wording.zones as Record<string, string[]>)[headOffice];
    const isRemote = elsewhere && !fixed.isLead && random.chance("remote", 0.2);
    const timeZone = fixed.timeZone ?? (isRemote ? random.favour("zone", elsewhere) : headOffice);
    const employee: Employee = {
      random,
      team,
      isLead: false,
      title: team ? random.favour("title", wording.roles[team.role].titles) : wording.chiefTitle,
      joinsAt: fromWall(workday(now - joins, timeZone, -DAY) + 7 * HOUR, timeZone),
      leavesAt: leaves === -Infinity ? Infinity : fromWall(workday(now - leaves, timeZone) + 21 * HOUR, timeZone),
      absences: [],
      ...fixed,
      timeZone,
      name: fixed.name ?? this.#nameGenerator.person(random),
    };
    this.employees.push({ ...employee, absences: fixed.absences ?? absencesOf(employee, this.#blueprint) });
  }
}

function fillTeam(roster: RosterBuilder, blueprint: CompanySpec, team: TeamPlan, size: number, random: Random): void {
  const { head, lead } = wording.roles[team.role];
  const { now, timeZone, sizes, noise } = blueprint;
  const history = sizes.days * DAY;
  const founding = STORIES_BEGIN + 10 * DAY + (team.isFirst ? 200 : 100) * random.float("founded") ** 0.5 * DAY;
  roster.add(random.at(0), team, founding, -Infinity, { isLead: true, title: team.isFirst ? head : lead });
  for (let index = 1; index < size; index++) {
    const source = random.at(index);
    const isKey = team.isFirst && index === 1;
    const isTopPoster = index === random.int("regular", 1, size - 1);
    const isNew = index > 1 && !isTopPoster && source.chance("new", 0.08 * (sizes.days / 120));
    const joins = isNew
      ? (12 + source.float("joined") * (sizes.days - 30)) * DAY
      : source.skewed("joined", history + 30 * DAY, STORIES_BEGIN - 5 * DAY);
    const today = midnight(toWall(now, timeZone));
    const twin =
      index > 1 && source.chance("namesake", 0.025 * noise.namesakes) && source.pick("twin", roster.employees);
    roster.add(source, team, joins, -Infinity, {
      isTopPoster,
      ...(twin && twin.team && twin.team !== team && !twin.isLead && !twin.isDefaultActor && { name: twin.name }),
      ...(isKey && team.role === "success" && { isDefaultActor: true, timeZone, absences: [] }),
      // Someone is always off next week, so there is always leave to cover.
      ...(isKey &&
        team.role === "engineering" && {
          timeZone,
          absences: [absence(today + (8 - weekday(today)) * DAY, 5, timeZone)],
        }),
    });
  }
}

/** Plans everyone's time at the company before the simulation starts. */
export function planRoster(blueprint: CompanySpec, nameGenerator: NameGenerator, random: Random): Roster {
  const { sizes, people = [] } = blueprint;
  const roster = new RosterBuilder(blueprint, nameGenerator);
  roster.add(random.at("chief"), undefined, FOUNDED - 5 * DAY, -Infinity, { isLead: true });
  const teams = ROLES.flatMap((role) => {
    const { share, fewest, teamSize, fewestTeams } = wording.roles[role];
    const size = Math.max(fewest, Math.round((sizes.staff - SPECIAL_EMPLOYEES) * share));
    const count = Math.max(fewestTeams, Math.ceil(size / teamSize));
    return Array.from({ length: count }, (_, index) => {
      const team = teamPlan(role, index);
      fillTeam(roster, blueprint, team, Math.floor((size + count - 1 - index) / count), random.at(role, index));
      return team;
    });
  });
  const firstOf = (role: Role): TeamPlan | undefined => teams.find((team) => team.role === role);

  for (const [index, pinned] of people.entries()) {
    const { name, nickname, title, timeZone = blueprint.timeZone } = pinned;
    const fixed = { pinned, name: { ...nameFrom(name), nickname }, ...(title && { title }), timeZone, absences: [] };
    roster.add(random.at("pinned", index), firstOf(pinned.team), STORIES_BEGIN + 5 * DAY, -Infinity, fixed);
  }
  const tenure = (source: Random): number =>
    source.skewed("joined", sizes.days * DAY + 200 * DAY, STORIES_BEGIN - 5 * DAY);
  for (let index = 0; index < Math.max(1, Math.round((sizes.staff * sizes.days) / 2400)); index++) {
    const source = random.at("leaver", index);
    roster.add(
      source,
      source.pick("team", teams),
      tenure(source),
      (8 + source.float("left") * (sizes.days - 35)) * DAY,
    );
  }
  roster.add(random.at("notice"), firstOf("sales"), tenure(random.at("notice")), -3 * DAY);
  roster.add(random.at("newest"), firstOf("support"), 4 * DAY, -Infinity, { isNewStarter: true });
  for (let index = 0; index < Math.floor(sizes.staff / 50); index++) {
    const source = random.at("coming", index);
    roster.add(source, source.pick("team", teams), -source.int("in", 4, 12) * DAY);
  }
  return { teams, employees: roster.employees };
}
