const silenceBeforeSleep = 5000;

let speaker: AudioContext | undefined;
let timer: number | undefined;

export function playSound(samples: Float32Array<ArrayBuffer>, sampleRate: number): void {
  // Before the first touch a browser plays nothing, and would keep it for later.
  if (!navigator.userActivation.hasBeenActive) return;
  speaker ??= new AudioContext();
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(speaker, { buffer });
  source.connect(speaker.destination);
  source.start();
  void speaker.resume();
  clearTimeout(timer);
  timer = setTimeout(() => void speaker?.suspend(), silenceBeforeSleep);
}
