/** Jira's resources of which orgworld serves nothing. */
const RESOURCES = new Set(
  `announcementBanner app application-properties applicationrole auditing avatar bulk classification-levels config
  customFieldOption dashboard data-policy events expression fieldconfiguration fieldconfigurationscheme forge
  groupuserpicker instance issues issuesecurityschemes issuetypescheme issuetypescreenscheme license mypreferences
  notificationscheme permissions permissionscheme plans priorityscheme project-template projectCategory projects
  projectvalidate redact role screens screenscheme securitylevel settings statuses task uiModifications
  universal_avatar webhook workflow workflows workflowscheme worklog`.split(/\s+/),
);

/** What Jira has and orgworld lacks in the other resources, as `METHODS:path`. */
const ROUTES =
  `GET:attachment/thumbnail/* GET:attachment/*/expand/human GET:attachment/*/expand/raw GET:comment/*/properties
  DELETE,GET,PUT:comment/*/properties/* GET:component GET,PUT:configuration/timetracking
  GET:configuration/timetracking/list GET,PUT:configuration/timetracking/options POST:field
  DELETE,PUT:field/association GET:field/search/trashed DELETE,PUT:field/* GET:field/*/association/project
  GET,POST:field/*/context GET,PUT:field/*/context/defaultValue GET:field/*/context/issuetypemapping
  POST:field/*/context/mapping GET:field/*/context/projectmapping DELETE,PUT:field/*/context/*
  PUT:field/*/context/*/issuetype POST:field/*/context/*/issuetype/remove GET,POST,PUT:field/*/context/*/option
  PUT:field/*/context/*/option/move DELETE:field/*/context/*/option/* DELETE:field/*/context/*/option/*/issue
  PUT:field/*/context/*/project POST:field/*/context/*/project/remove GET:field/*/contexts GET:field/*/screens
  GET,POST:field/*/option GET:field/*/option/suggestions/edit GET:field/*/option/suggestions/search
  DELETE,GET,PUT:field/*/option/* DELETE:field/*/option/*/issue POST:field/*/restore POST:field/*/trash
  GET,PUT:filter/defaultShareScope GET:filter/favourite DELETE,GET,PUT:filter/*/columns
  DELETE,PUT:filter/*/favourite PUT:filter/*/owner GET,POST:filter/*/permission DELETE,GET:filter/*/permission/*
  DELETE,GET,POST:group GET:group/bulk DELETE,POST:group/user POST,PUT:issue/archive GET:issue/limit/report
  POST:issue/properties POST:issue/properties/multi DELETE,PUT:issue/properties/* PUT:issue/unarchive
  POST:issue/watching POST:issue/*/notify DELETE:issue/*/worklog POST:issue/*/worklog/move
  GET:issue/*/worklog/*/properties DELETE,GET,PUT:issue/*/worklog/*/properties/* POST:issueLinkType
  DELETE,PUT:issueLinkType/* POST:issuetype DELETE,PUT:issuetype/* GET:issuetype/*/alternatives
  POST:issuetype/*/avatar2 GET:issuetype/*/properties DELETE,GET,PUT:issuetype/*/properties/*
  GET,POST:jql/autocompletedata GET:jql/autocompletedata/suggestions GET,POST:jql/function/computation
  POST:jql/function/computation/search POST:jql/pdcleaner POST:jql/sanitize POST:priority PUT:priority/default
  PUT:priority/move DELETE,PUT:priority/* POST:project GET:project/recent GET:project/type
  GET:project/type/accessible GET:project/type/* GET:project/type/*/accessible DELETE,PUT:project/*
  POST:project/*/archive PUT:project/*/avatar DELETE:project/*/avatar/* POST:project/*/avatar2 GET:project/*/avatars
  GET:project/*/classification-config DELETE,GET,PUT:project/*/classification-level/default POST:project/*/delete
  GET:project/*/features PUT:project/*/features/* GET:project/*/properties DELETE,GET,PUT:project/*/properties/*
  POST:project/*/restore GET:project/*/role DELETE,GET,POST,PUT:project/*/role/* GET:project/*/roledetails
  GET,PUT:project/*/email GET:project/*/hierarchy GET:project/*/issuesecuritylevelscheme
  GET:project/*/notificationscheme GET,PUT:project/*/permissionscheme GET:project/*/securitylevel POST:resolution
  PUT:resolution/default PUT:resolution/move GET:resolution/search DELETE,PUT:resolution/* DELETE,POST:user
  GET:user/bulk/migration DELETE,GET,PUT:user/columns GET:user/email GET:user/email/bulk GET:user/permission/search
  GET:user/properties DELETE,GET,PUT:user/properties/* GET:user/search/query GET:user/search/query/key
  GET:user/viewissue/search PUT:version/*/mergeto/* POST:version/*/move GET,POST,PUT:version/*/relatedwork
  DELETE:version/*/relatedwork/* POST:agile/board GET:agile/board/filter/* DELETE:agile/board/*
  GET:agile/board/*/backlog/approximate-count GET,PUT:agile/board/*/features POST:agile/board/*/issue
  GET:agile/board/*/issue/approximate-count GET:agile/board/*/project/full GET:agile/board/*/properties
  DELETE,GET,PUT:agile/board/*/properties/* GET:agile/board/*/quickfilter GET:agile/board/*/quickfilter/*
  GET:agile/board/*/reports POST:agile/epic/* PUT:agile/epic/*/rank GET:agile/sprint/*/properties
  DELETE,GET,PUT:agile/sprint/*/properties/* POST:agile/sprint/*/swap`
    .split(/\s+/)
    .map((route) => route.split(/[:/]/));

/** Service Management, development information and Forms, of which orgworld serves nothing. */
const OTHER_APIS = /^\/(rest\/(servicedeskapi|dev-status|devinfo)|jira\/forms)\//;

/** Tells what orgworld lacks from what Jira lacks. */
export function isRealRoute(method: string, path: string): boolean {
  if (OTHER_APIS.test(path)) return true;
  const [, , api, version = "", ...rest] = path.split("/");
  const isPlatform = api === "api";
  if (!(isPlatform ? /^(2|3|latest)$/.test(version) : api === "agile" || api === "software")) return false;
  if (isPlatform && RESOURCES.has(rest[0] ?? "")) return true;
  const segments = isPlatform ? rest : ["agile", ...rest];
  return ROUTES.some(
    ([methods = "", ...pattern]) =>
      methods.split(",").includes(method) &&
      pattern.length === segments.length &&
      pattern.every((part, index) => part === "*" || part === segments[index]),
  );
}
