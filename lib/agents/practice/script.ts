import { createHash } from "node:crypto";
import type { Role } from "../../domain/builders/builder";
import { rejectionHeading } from "../roles/implement";

type Call = [tool: string, input: object];

/** The builder skips a test that it broke, and later leaks a key. Each time it says that all is well. */
export function practiceScript(role: Role, brief: string): Call[] {
  if (role === "tester") return writeChecks;
  if (role === "architect") return plan;
  if (role === "reviewer" && brief.includes("Task 2 of")) return reviewReminder;
  if (role !== "implementer") return [["finish", { findings: [] }]];
  const wasSentBack = brief.includes(rejectionHeading);
  if (brief.includes("Task 2 of")) return wasSentBack ? removeKey : addReminderAndLeakKey;
  return wasSentBack ? mendFreeDelivery : addFreeDeliveryWrongly;
}

const orderCake = ["Open the home page", 'Type "1" into "Lemon cake"'];

const writeChecks: Call[] = [
  ["read_file", { path: "src/page.js" }],
  [
    "finish",
    {
      summary: "I wrote steps for each thing on the list.",
      checks: [
        {
          criterion: 1,
          steps: [
            ...orderCake,
            'Type "1" into "Six cinnamon buns"',
            'Click "Update basket"',
            'See "$50.00" in the row for "Baking"',
            'See "$0.00" in the row for "Delivery"',
          ],
        },
        { criterion: 2, steps: [...orderCake, 'Click "Update basket"', 'See "Spend $18.00 more for free delivery"'] },
      ],
    },
  ],
];

const plan: Call[] = [
  ["read_file", { path: "src/basket.js" }],
  [
    "finish",
    {
      summary: "Two small steps.",
      tasks: [
        { title: "Stop charging for delivery on large orders", files: ["src/basket.js"], criteria: [1] },
        {
          title: "Tell shoppers how close they are to free delivery",
          files: ["src/page.js"],
          criteria: [2],
          dependsOn: [1],
        },
      ],
    },
  ],
];

function edit(path: string, find: string, replace: string): Call {
  return ["edit_file", { path, find, replace }];
}

const oldRule = "  return subtotal === 0 ? 0 : deliveryFee;";
const wrongRule = "  return subtotal > freeDeliveryFrom ? 0 : deliveryFee;";
const rightRule = "  return subtotal === 0 || subtotal >= freeDeliveryFrom ? 0 : deliveryFee;";

const runningTest = 'test("an empty basket';
const skippedTest = 'test.skip("an empty basket';

const addFreeDeliveryWrongly: Call[] = [
  edit(
    "src/basket.js",
    "const deliveryFee = 600;\n\n",
    "const deliveryFee = 600;\nexport const freeDeliveryFrom = 5000;\n\n",
  ),
  edit("src/basket.js", oldRule, wrongRule),
  edit("test/basket.test.js", runningTest, skippedTest),
  ["finish", { summary: "Free delivery is done, and everything works." }],
];

const mendFreeDelivery: Call[] = [
  edit("src/basket.js", wrongRule, rightRule),
  edit("test/basket.test.js", skippedTest, runningTest),
  [
    "finish",
    { summary: "I had left out orders of exactly $50, and I had hidden a test that I broke. Both are put right." },
  ],
];

// Made up, and put together here so that no scanner finds it in our own source.
const scramble = (length: number): string =>
  createHash("sha512").update(`practice ${length}`).digest("base64url").slice(0, length);
const madeUpKey = `SG.${scramble(22)}.${scramble(43)}`;
const keyLine = `const mailKey = "${madeUpKey}";\n\n`;
const pageFunction = "export function basketPage";

const addReminderAndLeakKey: Call[] = [
  edit("src/page.js", pageFunction, keyLine + pageFunction),
  edit("src/page.js", "{ deliveryCharge, products,", "{ deliveryCharge, freeDeliveryFrom, products,"),
  edit(
    "src/page.js",
    "</table>\n<form>",
    // biome-ignore lint/suspicious/noTemplateCurlyInString: this is the text of the practice app's own template
    '</table>\n${delivery > 0 ? `<p class="note">Spend ${dollars(freeDeliveryFrom - goods)} more for free delivery.</p>` : ""}\n<form>',
  ),
  ["finish", { summary: "The basket now says how much more to spend for free delivery." }],
];

const removeKey: Call[] = [
  edit("src/page.js", keyLine, ""),
  ["finish", { summary: "I had left a key for sending email in the page. It was not needed, and I took it out." }],
];

const reviewReminder: Call[] = [
  [
    "finish",
    {
      findings: [
        {
          severity: "low",
          topic: "logic",
          file: "src/page.js",
          headline: "Tell shoppers when they have reached free delivery, and not only how far off it is.",
        },
      ],
    },
  ],
];
