const entities = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };
const isHtml = Symbol("is HTML");

/** A template tag. Values are escaped unless they came from `html` too; lists are joined; null and false vanish. */
export function html(strings, ...values) {
  const text = strings.reduce((sofar, string, index) => sofar + render(values[index - 1]) + string);
  return { [isHtml]: true, toString: () => text };
}

function render(value) {
  if (Array.isArray(value)) return value.map(render).join("");
  if (value === undefined || value === null || value === false) return "";
  return value[isHtml] ? String(value) : String(value).replace(/[&<>"']/g, (character) => entities[character]);
}
