// Each divider of a diff's page follows the range that lies unseen over its two pictures.
"use strict";

/** @param {HTMLInputElement} range */
function moveDivider(range) {
  if (range.parentElement) range.parentElement.style.setProperty("--at", `${range.value}%`);
}

for (const range of document.querySelectorAll("input")) range.addEventListener("input", () => moveDivider(range));
