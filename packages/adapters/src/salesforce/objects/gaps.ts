import { KEY_PREFIXES } from "@orgworld/core";
import { unsupported } from "@orgworld/runtime";
import { shorten } from "@orgworld/store";
import { sameName } from "./model.ts";

function names(list: string): Set<string> {
  return new Set(list.trim().toLowerCase().split(/\s+/));
}

/** Standard objects that orgworld lacks. Naming one must not look like naming one that Salesforce lacks. */
const OBJECTS = names(`
  AcceptedEventRelation AccountBrand AccountContactRelation AccountContactRole AccountPartner AccountTeamMember
  ActivityFieldHistory ActivityHistory AIInsightValue AIRecordInsight Announcement ApexClass ApexComponent ApexLog
  ApexPage ApexTrigger AppMenuItem Asset AssetRelationship AssignmentRule AssociatedLocation AsyncApexJob
  AttachedContentDocument AttachedContentNote Attachment AuraDefinition AuraDefinitionBundle AuthorizationFormConsent
  AuthSession BusinessHours BusinessProcess Calendar CallCenter Campaign CampaignInfluence CampaignMember
  CampaignMemberStatus CaseArticle CaseContactRole CaseMilestone CaseSolution CaseStatus CaseTeamMember CaseTeamRole
  CaseTeamTemplate CaseTeamTemplateMember CaseTeamTemplateRecord ChannelProgramMember CollaborationGroup
  CollaborationGroupMember CollaborationGroupRecord CombinedAttachment CommSubscriptionConsent ConnectedApplication
  ContactPointAddress ContactPointEmail ContactPointPhone ContactRequest ContentDistribution ContentDocument
  ContentDocumentLink ContentFolder ContentNote ContentVersion ContentWorkspace Contract ContractContactRole
  ContractLineItem ContractStatus CreditMemo CronTrigger CurrencyType CustomPermission Dashboard DashboardComponent
  DatedConversionRate DeclinedEventRelation Document Domain DuplicateRecordItem DuplicateRecordSet DuplicateRule
  EmailMessage EmailMessageRelation EmailStatus EmailTemplate Entitlement EntitlementContact EntityDefinition
  EntityParticle EntitySubscription EventLogFile EventWhoRelation ExternalEventMapping FeedComment FeedItem FeedLike
  FieldDefinition FieldPermissions FiscalYearSettings FlowDefinitionView FlowExecutionErrorEvent FlowInterview
  FlowOrchestrationWorkItem FlowRecordRelation Folder ForecastingItem ForecastingQuota Group GroupMember Holiday Idea
  Individual Invoice KnowledgeArticle KnowledgeArticleVersion LeadStatus ListEmail ListEmailIndividualRecipient
  ListView LiveChatTranscript Location LoginHistory LoginIp Macro MaintenancePlan MatchingInformation MatchingRule
  MessagingEndUser MessagingSession Network NetworkActivityAudit NetworkFeedResponseMetric NetworkSelfRegistration
  NetworkUserHistoryRecent NoteAndAttachment ObjectPermissions OpenActivity OpportunityCompetitor
  OpportunityFieldHistory OpportunityHistory OpportunityLineItem OpportunityLineItemSchedule OpportunityPartner
  OpportunitySplit OpportunityStage OpportunityTeamMember Order OrderItem Organization OrgWideEmailAddress
  OutgoingEmail OutgoingEmailRelation Partner PartnerFundAllocation PartnerFundClaim PartnerFundRequest
  PartnerMarketingBudget PartnerRole Period PermissionSet PermissionSetAssignment PermissionSetGroup
  PermissionSetLicense PicklistValueInfo PlatformCachePartition Pricebook2 PricebookEntry ProcessDefinition
  ProcessInstance ProcessInstanceStep ProcessInstanceWorkitem Product2 ProductRequest ProductRequestLineItem Profile
  PushTopic QueueSobject QuickText Quote QuoteLineItem RecentlyViewed RecordAction RecordType RelationshipInfo Report
  ResourcePreference ReturnOrder ServiceAppointment ServiceContract ServiceResource ServiceTerritory SetupAuditTrail
  Site SocialPost Solution StaticResource Survey SurveyResponse TabDefinition TaskPriority TaskRelation TaskStatus
  TaskWhoRelation Territory Territory2 Topic TopicAssignment UndecidedEventRelation UserEmailPreferredPerson
  UserLicense UserLogin UserPreference UserRecordAccess UserRole VoiceCall Vote WorkOrder WorkOrderLineItem`);

/** Salesforce makes these for each object, such as `AccountHistory`. */
const COMPANION = /(history|feed|share|tag|changeevent|cleaninfo)$/;

function isMissingObject(name: string): boolean {
  const owner = name.replace(COMPANION, "");
  const isCompanion =
    owner !== name && (OBJECTS.has(owner) || Object.keys(KEY_PREFIXES).some((own) => sameName(own, owner)));
  return isCompanion || OBJECTS.has(name);
}

/** Child relationships that are not simply the plural of a missing object. */
const CHILDREN = names(`
  AccountPartnersFrom AccountPartnersTo ContractsSigned DelegatedUsers Emails Feeds FeedSubscriptions
  FeedSubscriptionsForEntity Histories NetworkUserHistoryRecentToRecord NotesAndAttachments OpportunityPartnersFrom
  OpportunityPartnersTo ParentEntities PartnersFrom PartnersTo PersonRecord ProcessSteps ProvidedAssets
  RecordAssociatedGroups RecurringEvents RecurringTasks ServiceAppointmentAccount ServicedAssets Shares TeamMembers
  TeamTemplateRecords Users`);

function geocodes(...prefixes: readonly string[]): string {
  const parts = ["Latitude", "Longitude", "GeocodeAccuracy", "StateCode", "CountryCode"];
  return prefixes.flatMap((prefix) => parts.map((part) => prefix + part)).join(" ");
}

const ANY_RECORD = "RecordTypeId ConnectionReceivedId ConnectionSentId UserRecordAccessId";
const INDIVIDUAL = `MiddleName Suffix Pronouns GenderIdentity PhotoUrl Jigsaw JigsawContactId CleanStatus IndividualId
  EmailBouncedReason EmailBouncedDate HasOptedOutOfFax IsPriorityRecord FirstCallDateTime FirstEmailDateTime`;
const ACTIVITY = `IsRecurrence RecurrenceActivityId RecurrenceEndDateOnly RecurrenceTimeZoneSidKey RecurrenceType
  RecurrenceInterval RecurrenceDayOfWeekMask RecurrenceDayOfMonth RecurrenceInstance RecurrenceMonthOfYear WhoCount
  WhatCount IsVisibleInSelfService`;

/** Standard fields that orgworld lacks. Those of several currencies and person accounts do not exist in this org. */
const FIELDS = new Map(
  Object.entries({
    Account: `${geocodes("Billing", "Shipping")} PhotoUrl IsPartner IsCustomerPortal IsPriorityRecord
      ChannelProgramName ChannelProgramLevelName Jigsaw JigsawCompanyId CleanStatus DunsNumber Tradestyle NaicsCode
      NaicsDesc YearStarted SicDesc DandbCompanyId OperatingHoursId Tier`,
    Contact: `${INDIVIDUAL} ${geocodes("Mailing", "Other")} OtherStreet OtherCity OtherState OtherPostalCode OtherCountry
      OtherAddress LastCURequestDate LastCUUpdateDate IsEmailBounced ContactSource BuyerAttributes
      DepartmentGroup TitleType`,
    Lead: `${INDIVIDUAL} ${geocodes("")} CompanyDunsNumber DandbCompanyId LastTransferDate PartnerAccountId`,
    Opportunity: `TotalOpportunityQuantity CampaignId Pricebook2Id ContractId SyncedQuoteId Territory2Id PushCount
      AgeInDays LastActivityInDays LastStageChangeInDays LastAmountChangedHistoryId LastCloseDateChangedHistoryId
      IsPriorityRecord IqScore IsSplit PartnerAccountId`,
    Case: `AssetId ProductId EntitlementId SourceId BusinessHoursId ServiceContractId Language IsClosedOnCreate IsStopped
      StopStartDate SlaStartDate SlaExitDate MilestoneStatus HasCommentsUnreadByOwner HasSelfServiceComments`,
    CaseComment: "CreatorName CreatorFullPhotoUrl CreatorSmallPhotoUrl IsNotificationSelected",
    Event: `${ACTIVITY} GroupEventType RecurrenceStartDateTime IsRecurrence2 IsRecurrence2Exclusion IsRecurrence2Exception
      Recurrence2PatternText Recurrence2PatternVersion Recurrence2PatternStartDate Recurrence2PatternTimeZone
      ServiceAppointmentId EventWhoIds AcceptedEventInviteeIds DeclinedEventInviteeIds UndecidedEventInviteeIds`,
    Task: `${ACTIVITY} CallObject RecurrenceStartDateOnly RecurrenceRegeneratedType TaskWhoIds`,
    EventRelation: "AccountId IsInvitee IsParent IsWhat",
    Name: "MiddleName Suffix NameOrAlias ProfileId UserRoleId",
    User: `${geocodes("")} MiddleName Suffix ProfileId UserRoleId ContactId AccountId CallCenterId IndividualId Fax
      Extension SenderEmail SenderName Signature StayInTouchSubject StayInTouchSignature StayInTouchNote
      CommunityNickname BadgeText ReceivesInfoEmails ReceivesAdminInfoEmails DelegatedApproverId LastLoginDate
      LastPasswordChangeDate PasswordExpirationDate NumberOfFailedLogins OfflineTrialExpirationDate
      OfflinePdaTrialExpirationDate ForecastEnabled FederationIdentifier AboutMe FullPhotoUrl SmallPhotoUrl
      MediumPhotoUrl BannerPhotoUrl SmallBannerPhotoUrl MediumBannerPhotoUrl IsExtIndicatorVisible OutOfOfficeMessage
      DigestFrequency DefaultGroupNotificationFrequency JigsawImportLimitOverride IsProfilePhotoActive StartDay EndDay
      IsPortalEnabled DefaultCurrencyIsoCode SuAccessExpirationDate`,
  }).map(([object, list]) => [object, names(list)]),
);
const EVERYWHERE = names(ANY_RECORD);
const USER_SETTING = /^(userpermissions|userpreferences|emailpreferences)[a-z0-9]+$/;

// Each of these throws if Salesforce has what was named, and returns if the name is simply wrong.

export function refuseMissingObject(name: string): void {
  if (isMissingObject(name.toLowerCase())) throw unsupported(`The Salesforce object ${name}`);
}

export function refuseMissingField(object: string, name: string): void {
  const typed = name.toLowerCase();
  if (EVERYWHERE.has(typed) || FIELDS.get(object)?.has(typed) || (object === "User" && USER_SETTING.test(typed))) {
    throw unsupported(`The Salesforce field ${object}.${shorten(name)}`);
  }
}

export function refuseMissingChildren(object: string, name: string): void {
  const typed = name.toLowerCase();
  const singulars = [typed.replace(/ies$/, "y"), typed.replace(/s$/, ""), typed.replace(/es$/, "")];
  const isMissing = (singular: string): boolean => singular !== typed && isMissingObject(singular);
  if (CHILDREN.has(typed) || singulars.some(isMissing))
    throw unsupported(`The Salesforce relationship ${object}.${name}`);
}
