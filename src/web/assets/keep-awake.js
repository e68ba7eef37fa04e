// Keeps the screen on while the player watches without touching it, as in Calm, a calibration or a party.

const MS_BETWEEN_FRAMES = 1000;

/**
 * Browsers offer a wake lock only to a secure page, which one on a home network is not. Elsewhere a video does the
 * same. It is a stream, since Safari ignores a video that loops, and Chrome a file that is small on the page.
 */
export class KeepAwake {
  #isWanted = false;
  /** @type {WakeLock | Video} */
  #means = "wakeLock" in navigator ? new WakeLock() : new Video();

  constructor() {
    // A browser takes either away from a page that is hidden.
    document.addEventListener("visibilitychange", () => this.#apply());
  }

  /** @param {boolean} isWanted */
  set(isWanted) {
    if (isWanted === this.#isWanted) return;
    this.#isWanted = isWanted;
    this.#apply();
  }

  #apply() {
    this.#means.set(this.#isWanted && !document.hidden);
  }
}

class WakeLock {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #lock;

  /** @param {boolean} isOn */
  set(isOn) {
    void this.#lock?.then((lock) => lock?.release());
    // A phone that is saving its battery may refuse.
    this.#lock = isOn ? navigator.wakeLock.request("screen").catch(() => undefined) : undefined;
  }
}

class Video {
  #video = Object.assign(document.createElement("video"), {
    id: "keep-awake",
    muted: true,
    playsInline: true,
  });
  #canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
  #context = this.#canvas.getContext("2d");
  #stream = this.#canvas.captureStream();
  #timer = 0;

  constructor() {
    this.#video.setAttribute("aria-hidden", "true");
    this.#video.srcObject = this.#stream;
    document.body.append(this.#video);
    if (navigator.vendor.startsWith("Apple")) {
      for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, () => this.#unmute());
    }
  }

  /** @param {boolean} isOn */
  set(isOn) {
    clearInterval(this.#timer);
    this.#timer = isOn ? setInterval(() => this.#drawFrame(), MS_BETWEEN_FRAMES) : 0;
    this.#drawFrame();
    if (isOn) this.#play();
    else this.#video.pause();
  }

  /** Safari counts only a video that could be heard, and allows that once the video has been started by a touch. */
  #unmute() {
    if (this.#video.muted) {
      const [silence] = new AudioContext().createMediaStreamDestination().stream.getAudioTracks();
      if (silence) this.#stream.addTrack(silence);
      this.#video.muted = false;
    }
    this.#play();
    if (!this.#timer) this.#video.pause();
  }

  #play() {
    // A pause that follows at once rejects this, and a refusal is tried again at the next touch.
    this.#video.play().catch(() => {});
  }

  #drawFrame() {
    this.#context?.fillRect(0, 0, this.#canvas.width, this.#canvas.height);
  }
}
