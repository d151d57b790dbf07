// Keeps the screen on. The Wake Lock API needs HTTPS, so a tiny silent video plays instead.

const REWIND_AT = 5;
let video;
let wanted = false;

export function keepAwake(now) {
  if (now === wanted) return;
  wanted = now;
  if (wanted) play();
  else video?.pause();
}

function play() {
  if (!wanted || document.hidden || video?.paused === false) return;
  if (!video) {
    // iOS lets the screen sleep for a video that is muted or has `loop`.
    video = Object.assign(document.createElement("video"), { playsInline: true });
    video.src = "/static/awake.mp4";
    video.ontimeupdate = () => video.currentTime > REWIND_AT && (video.currentTime = 0);
  }
  video.play().catch(() => {}); // until the page has been tapped
}

addEventListener("click", play);
document.addEventListener("visibilitychange", play);
