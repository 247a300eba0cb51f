// Moves the first divider of a diff's page, and puts what the page shows in its title.
"use strict";

onload = () => {
  const slider = document.querySelector("input");
  slider.value = 25;
  slider.dispatchEvent(new Event("input"));
  document.title = [
    [...document.querySelectorAll("h2")].map((heading) => heading.lastChild.data),
    [...document.images].map((image) => image.naturalWidth),
    document.querySelectorAll(".plot rect").length,
  ].join(" ");
};
