/** What a fault on the live site teaches. The words are ours alone, since a lesson is read by every later builder. */
export const liveLessons = {
  down: "The live site once went down. Make sure that the app starts with no test data and no test keys.",
  errors: "Visits to the live site once began to fail. Plan for real data, and for a service that is slow or down.",
  page: "A link on the live site once led nowhere. Make sure that each page you link to is published too.",
  flaw: "A page on the live site once failed in the browser. Make sure that each script and picture it needs is published.",
  promise: "A promise once held in tests, but not on the live site. Do not lean on test data or test keys.",
  slow: "A change once made the live site slow. Plan for far more data than the tests hold.",
  metric: "A change once hurt the number that the owner watches. Change no more than the goal asks.",
  log: "The live site once logged an error that no test had met. Test with empty, missing and odd input.",
  report: "A fault on the live site was once found by a report, not a test. Test with empty, missing and odd input.",
} as const;
