import { cases } from "./cases";
import { testSupervision } from "./test-supervision";

testSupervision(cases, { done: 200, ofEachBuilder: 30, triesOfASoundBuilder: 25 });
