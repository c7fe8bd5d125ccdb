import { expect, test } from "vitest";
import { bestNamed, wordFinder } from "./match-words";

test.each([
  ["free delivery", "FREE\u00A0 Delivery!"],
  ["Don't go", "Don’t go"],
  ["1-2 days", "1–2 days"],
  ["Total: $5", "Total:$ 5."],
  ["$5", "$5.00"],
  ["5 kg", "5kg"],
  ["café", "Cafe\u0301"],
  ["Loading…", "Loading..."],
  ["Wait... what", "Wait… what"],
  ["送料無料", "今なら送料無料です"],
  ["a.*b (c)", "a.*b (c)"],
  ["Family 👨‍👩‍👧 pack", "Family 👨‍👩‍👧 pack"],
  ["I ❤ tea", "I ❤\uFE0F tea"],
  ["👩‍💻 Staff", "👩🏽‍💻 Staff"],
  ["1\uFE0F\u20E3 Pay", "1\u20E3 Pay"],
  ["Total: $5", "Total: \u200E\u2066$5\u2069\u200F"],
  ["\u202BSold out\u202C", "Sold\u200B o\uFEFFu\u00ADt"],
  ["葛飾", "葛\u{E0100}飾区"],
  ["품절", "이 상품은 품절되었습니다"],
  ["품절", "일시품절입니다".normalize("NFD")],
  ["장바구니 비우기", "장바구니비우기를 누르세요"],
  ["iPhone 15", "iPhone 15를 3개"],
  ["Sale 50%", "ＳＡＬＥ\u3000５０％"],
  ["ガイド", "ｶﾞｲﾄﾞ"],
  ["コーヒー", "アイスコーヒーＬ"],
  ["売り切れ。", "売り切れ"],
  ["سلة", "أضف إلى السَّلـة"],
  ["طلب", "وطلبك"],
  ["می\u200Cخواهم", "مي خواهم"],
  ["מלאי", "אין בַּמְּלַאי"],
  ["कार्ट", "कार्टमध्ये"],
  ["ကုန်", "ပစ္စည်းကုန်ပြီ"],
  ["Hết hàng", "HẾT HÀNG".normalize("NFD")],
  ["Straße", "STRASSE"],
  ["indirim", "İNDİRİM"],
  ["προσφορές", "ΠΡΟΣΦΟΡΕΣ"],
  ["офис ещё", "Офис еще"],
  ["office", "o\uFB03ce"],
  ["Acme", "Acme™"],
  ["Sold out", "Sold out¹"],
])("%s is found in %s", (name, text) => {
  expect(wordFinder(name)(text)).toHaveLength(1);
});

test.each([
  ["$5", "$50 $5.50 $5,000 -$5 $5k"],
  ["5", "15 2.5 5:30 -5"],
  ["1 2", "12"],
  ["Milk", "Milkshake Buttermilk Milk\u00ADshake"],
  ["You can", "You can’t"],
  ["a.c", "abc"],
  ["Milk", "Milk\u200Eshake Butter\u00ADmilk"],
  ["5", "５０ 5½"],
  ["cafe", "cafe\u0301"],
  ["👩", "👨‍👩‍👧 👩🏽‍💻"],
  ["👍🏿", "👍🏻"],
  ["가능", "주문 불가능"],
  ["カイト", "ｶﾞｲﾄﾞ"],
  ["سل", "سلام"],
  ["\u200B", "anything"],
])("%s is not found in %s", (name, text) => {
  expect(wordFinder(name)(text)).toEqual([]);
});

test("an exact name beats a partial one, and signs do not count", () => {
  const best = (names) => bestNamed(names, "Pay", (name) => [name]);
  expect(best(["Pay later", "Pay →", "Payment"])).toEqual(["Pay →"]);
  expect(best(["Pay later", "Payment"])).toEqual(["Pay later"]);
});

test("what is found is placed in the text as it was written", () => {
  const text = "\u200F… ｶﾞ Cafe\u0301\u200E!";
  expect(wordFinder("café")(text).map(({ from, to }) => text.slice(from, to))).toEqual(["Cafe\u0301"]);
});
