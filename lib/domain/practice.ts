/** The one goal that the practice builder has a script for. */
export const practiceGoal = {
  projectName: "Practice: Corner Bakery",
  text: "Give free delivery on orders of $50 or more",
  criteria: [
    "An order of $50 or more has free delivery",
    "A smaller order is told how much more to spend for free delivery",
  ],
};
