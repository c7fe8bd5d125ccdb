const noLabel = "has no label, so it is not clear what goes in it";
const noName = "has no name that a screen reader can say";
const noWords = "has no words for people who cannot see it";

/** The serious rules of axe-core that we report, each as the end of a sentence about the thing at fault. */
export const accessFaults: Record<string, string> = {
  label: noLabel,
  "select-name": noLabel,
  "aria-input-field-name": noLabel,
  "button-name": noName,
  "input-button-name": noName,
  "link-name": noName,
  "aria-command-name": noName,
  "aria-toggle-field-name": noName,
  "frame-title": noName,
  "image-alt": noWords,
  "input-image-alt": noWords,
  "role-img-alt": noWords,
  "svg-img-alt": noWords,
  "nested-interactive": "has one control inside another, which trips up screen readers",
  "document-title": "has no title for the browser’s tab",
  "html-has-lang": "does not say what language it is in",
  "meta-viewport": "stops people from zooming in",
};
