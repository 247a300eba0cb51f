// Puts the first row of a comparison's figures in the title.
"use strict";

onload = () => {
  document.title = [...document.querySelector("table").rows[1].cells].slice(2).map((cell) => cell.textContent);
};
