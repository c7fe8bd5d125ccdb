/** Matches while a page is being drawn over a socket, where no request tells of it. Streamlit marks its own. */
export const stillDrawing = '[data-test-script-state="initial"], [data-test-script-state="running"]';
