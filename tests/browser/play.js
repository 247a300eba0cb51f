// Plays and seeks a page's video, and logs its length, two of its colours and the widths of the pictures.
/* global VideoFrame */
"use strict";

onload = async () => {
  const video = document.querySelector("video");
  const event = (name) => new Promise((resolve) => video.addEventListener(name, resolve, {once: true}));
  const canvas = document.createElement("canvas").getContext("2d");
  const colorAt = async (time) => {
    video.currentTime = time;
    await event("seeked");
    // The picture may arrive a little after the event.
    for (let arrived = false; !arrived; await new Promise((resolve) => setTimeout(resolve, 20))) {
      const frame = new VideoFrame(video);
      arrived = Math.abs(frame.timestamp / 1e6 - time) < 0.05;
      canvas.drawImage(frame, 0, 0);
      frame.close();
    }
    return canvas.getImageData(2, 2, 1, 1).data.slice(0, 3).join(" ");
  };
  try {
    await video.play();
    video.pause();
    const colors = [await colorAt(2.5), await colorAt(0.5)];
    await colorAt(2.7);
    await Promise.all([event("ended"), video.play()]);
    console.log("seen", video.duration, ...colors, ...[...document.images].map((image) => image.naturalWidth), "end");
  } catch (error) {
    console.log("seen", error.message, "end");
  }
  close();
};
