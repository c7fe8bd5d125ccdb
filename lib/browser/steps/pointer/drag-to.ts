import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { screenSizes } from "../../../domain/picture";
import { askPage } from "../ask-page";
import type { StepAim } from "../explain";
import { whenFound } from "../find/locate";
import { done, type StepOutcome } from "../outcome";
import { markOf } from "../survey";
import { stir } from "../wait";
import type { PageWatch } from "../watch";
import { dropPoint, findLanding } from "./find-landing";
import { pointAt } from "./point-at";

/** Scripts that follow the pointer often tell a drag from a click by a hold of a quarter of a second. */
const holdMs = 300;
/** Or by a first move of some pixels. */
const firstMove = 12;

export async function dragTo(watch: PageWatch, from: StepAim, to: StepAim): Promise<StepOutcome> {
  const found = await whenFound(watch, async (survey) => {
    const first = await pointAt(watch, survey, from);
    if (!first.ok) return first;
    const landing = await findLanding(watch, survey, to, first.part);
    if (!landing.ok) return landing;
    // Looking for the landing may have scrolled the thing away.
    const thing = await pointAt(watch, survey, from);
    return thing.ok ? { ...thing, landing } : thing;
  });
  if (!found.ok) return found;
  const { page } = watch;
  const { x, y, landing } = found;
  const screen = page.viewportSize() ?? screenSizes.desktop;
  const measure = async () => dropPoint(landing, await askPage(page, "outlineOf", markOf(landing.part)), found, screen);
  let goal = await measure();

  stir(watch);
  await page.mouse.move(x, y);
  await page.mouse.down();
  if (!(await askPage(page, "isDraggableAt", x, y))) await sleep(holdMs);
  const share = firstMove / Math.max(firstMove, Math.hypot(goal.x - x, goal.y - y));
  await glide(page, x + (goal.x - x) * share, y + (goal.y - y) * share, 3);
  if (goal.x < 0 || goal.y < 0 || goal.x >= screen.width || goal.y >= screen.height) {
    await askPage(page, "sight", markOf(landing.part));
    goal = await measure();
  }
  await glide(page, goal.x, goal.y, 8);
  // The browser allows a drop only where the pointer has moved since it came in.
  await glide(page, goal.x + 1, goal.y, 2);
  await page.mouse.up();
  return done();
}

/** Lets the page draw after the move, since that is when such scripts look where the pointer is. */
async function glide(page: Page, x: number, y: number, steps: number): Promise<void> {
  await page.mouse.move(x, y, { steps });
  await askPage(page, "nextFrame");
}
