import { expect, test } from "vitest";
import { detailKindOf } from "./personal-details";

test.each([
  ["users", "hashedPassword", "passwords"],
  ["settings", "stripe_api_key", "secret keys"],
  ["patients", "diagnosis", "health details"],
  ["orders", "total", "payment details"],
  ["order_items", "shipping_address", "addresses"],
  ["user_info", "email", "email addresses"],
  ["user_settings", "phone", "phone numbers"],
  ["journal_entries", "body", "private notes"],
  ["stores", "address", null],
  ["site_settings", "contact_email", null],
  ["products", "price", null],
  ["posts", "content", null],
  ["messages", "content", null],
  ["profiles", "display_name", null],
  ["users", "email_verified", null],
  ["visits", "ip_address", null],
])("%s.%s holds %s", (name, column, kind) => {
  expect(detailKindOf({ name, columns: [column] }, column)).toBe(kind);
});
