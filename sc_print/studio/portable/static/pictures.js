// Decodes pictures for ../pictures.py. The browser makes them upright and sRGB.

/** What red, green and blue each add to a grey. */
const LIGHTNESS = [0.299, 0.587, 0.114];

/** Draw a part of `source` on a new canvas of this size, and give that canvas's context. */
function drawn(source, part, [width, height]) {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  context.imageSmoothingQuality = "high";
  context.drawImage(source, ...part, 0, 0, width, height);
  return context;
}

/** Scale by halves, since some browsers skip pixels in a larger step. */
function scaled(source, part, size) {
  const half = part.slice(2).map((length) => Math.ceil(length / 2));
  if (half[0] <= size[0]) return drawn(source, part, size);
  return scaled(drawn(source, part, half).canvas, [0, 0, ...half], size);
}

function makeGrey(rgba) {
  const [red, green, blue] = LIGHTNESS;
  for (let at = 0; at < rgba.length; at += 4)
    rgba.fill(red * rgba[at] + green * rgba[at + 1] + blue * rgba[at + 2], at, at + 3);
}

function channels(rgba, first, count) {
  const samples = new Uint8Array((rgba.length / 4) * count);
  for (let at = first, to = 0; at < rgba.length; at += 4)
    for (let n = 0; n < count; n++) samples[to++] = rgba[at + n];
  return samples;
}

async function encoded(canvas, settings) {
  return new Uint8Array(await (await canvas.convertToBlob(settings)).arrayBuffer());
}

/** Do a `Conversion`, and give the `format`, `file`, `samples` and `opacity` of its `Bitmap`. */
async function converted(image, [crop, size, mode, losslessBytes, jpegQuality]) {
  const middle = [(image.width - crop[0]) / 2, (image.height - crop[1]) / 2, ...crop];
  const context = scaled(image, middle, size);
  const pixels = context.getImageData(0, 0, ...size);
  const grey = mode === "L";
  if (grey) {
    makeGrey(pixels.data);
    context.putImageData(pixels, 0, 0);
  }
  const samples = () => channels(pixels.data, 0, grey ? 1 : 3);
  const opacity = channels(pixels.data, 3, 1);
  if (opacity.some((value) => value < 255))
    return ["png", await encoded(context.canvas), samples(), opacity];
  const png = losslessBytes && (await encoded(context.canvas));
  if (png && png.length <= losslessBytes) return ["png", png, samples()];
  const jpeg = await encoded(context.canvas, { type: "image/jpeg", quality: jpegQuality / 100 });
  // A browser's JPEG always has three channels, so a PDF takes grey as samples.
  return grey ? ["jpeg", jpeg, samples()] : ["jpeg", jpeg];
}

/** Give a picture's size, or convert it. Gives an empty list if the browser cannot. */
export async function doTask(content, conversion) {
  let image;
  try {
    image = await createImageBitmap(new Blob([content]));
    return conversion ? await converted(image, conversion) : [image.width, image.height];
  } catch {
    return [];
  } finally {
    image?.close();
  }
}
