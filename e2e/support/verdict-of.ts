export const verdictOf = (verdicts, id) => verdicts.find((verdict) => verdict.id === id);
