// Opens the review that an exported page holds.

import { byId } from "../dom.js";
import { Review } from "./review.js";

/** @type {{outline: Outline, moments: Moment[], art: Record<string, string>}} */
const { outline, moments, art } = JSON.parse(byId("kept").textContent);
const stops = moments.map(({ number }) => number);

new Review({ outline, stops, moment: async (number) => moments[stops.indexOf(number)], art: (name) => art[name] });
