export const uncoveredWords = {
  title: "Your goal also asks for this, and we found nothing on your list that covers it.",
  before: "Only what is on the list is built and checked.",
  after: "It is not proven, and it may not be built.",
};
