// Loads a gallery's first video, and puts what the page shows in its title.
"use strict";

onload = () => {
  const video = document.querySelector("video");
  video.onloadedmetadata = () => {
    const heading = document.querySelector("h1").textContent;
    document.title = [video.videoWidth, document.querySelectorAll("b").length, heading].join(" ");
  };
  // Virtual time does not wait for a decoder, so it is held back with work.
  setInterval(() => {
    if (video.readyState) return;
    for (let spin = 0; spin < 4e6; ++spin) Math.random();
  }, 4);
  video.preload = "auto";
  video.load();
};
