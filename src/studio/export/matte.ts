/**
 * Straight alpha from one frame drawn twice, on black and on white. It overwrites `onBlack`.
 *
 * The renderer's own alpha will not do: added light covers nothing, yet sums its alpha, and so leaves dark rims.
 * The two pictures differ by what shows through, so alpha is one minus that, in the channel that lets least through.
 * This is exact for normal blending. Added light gets the least alpha that can carry it, and is exact on black.
 * A multiplied tint shows only on white, so `hasTints` takes colour from there, as far as the pixel gives no light.
 */
export function matte(onBlack: Uint8ClampedArray, onWhite: Uint8ClampedArray, hasTints: boolean): void {
  for (let at = 0; at < onBlack.length; at += 4) {
    let through = 255;
    let light = 0;
    for (let channel = at; channel < at + 3; channel++) {
      through = Math.min(through, Math.max(0, onWhite[channel] - onBlack[channel]));
      light = Math.max(light, onBlack[channel]);
    }
    const alpha = 255 - through;
    onBlack[at + 3] = alpha;
    if (alpha === 0) continue;
    const fromWhite = hasTints ? 1 - light / alpha : 0;
    for (let channel = at; channel < at + 3; channel++) {
      const premultiplied = onBlack[channel] + fromWhite * (onWhite[channel] - through - onBlack[channel]);
      onBlack[channel] = (premultiplied * 255) / alpha;
    }
  }
}
