const taste =
  /\b(looks?|feels?|seems?|appears?|is|are|be)( (more|very|really|less|much|and|\w+ly))* (nice|nicer|pretty|prettier|beautiful|good|better|great|warm|warmer|calm|calmer|professional|modern|clean|cleaner|elegant|friendly|friendlier|welcoming|inviting|playful|stylish|polished|premium|luxurious|cosy|cozy|fresh|sleek|attractive|appealing|tidy|cluttered|trustworthy|minimal|cheerful|on[- ]brand)\b/i;
const ofLooks = /\b(looks?|feels?|design|style|pages?|site|app|layout|colou?rs|theme|it)\b/i;

/** A criterion that only a person can judge. One that quotes words or gives a number has something to check. */
export function soundsLikeTaste(criterion: string): boolean {
  return taste.test(criterion) && ofLooks.test(criterion) && !/["“\d]/.test(criterion);
}
