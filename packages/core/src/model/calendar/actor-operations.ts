// The operations that `world.as()` and storylines offer.
export {
  createCalendar,
  createRoom,
  deleteCalendar,
  shareCalendar,
  subscribeToCalendar,
  suspendCalendarUser,
  updateCalendar,
} from "./calendar-operations.ts";
export { cancelEvent, createEvent, respondToEvent, transferEvent, updateEvent } from "./event-operations.ts";
export { cancelOccurrence, endSeries, respondToOccurrence, updateOccurrence } from "./series-operations.ts";
