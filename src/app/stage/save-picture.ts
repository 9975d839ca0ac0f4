import { download } from '../state/download.ts';
import { notify } from '../state/notices.ts';

/** The desk's colour in the present theme, which the 3D view itself leaves clear. */
const deskColour = (): string => getComputedStyle(document.body).backgroundColor;

export function saveScene(name: string): void {
  const view = globalThis.antipodeScene?.draw();
  if (!view) return;
  const picture = Object.assign(document.createElement('canvas'), { width: view.width, height: view.height });
  const pen = Object.assign(picture.getContext('2d')!, { fillStyle: deskColour() });
  pen.fillRect(0, 0, view.width, view.height);
  pen.drawImage(view, 0, 0);
  picture.toBlob((blob) => (blob ? download(`${name}.png`, blob) : notify('The browser could not make the picture.')));
}

export function saveMap(name: string): void {
  const map = document.querySelector('.board-map')!.cloneNode(true) as SVGSVGElement;
  for (const pointer of map.querySelectorAll('[data-mark^="pointed"], [data-was]')) pointer.remove();
  for (const element of [map, ...map.querySelectorAll('*')]) {
    for (const attribute of element.getAttributeNames())
      if (/^(class|role|tabindex|aria-|pointer-)/.test(attribute)) element.removeAttribute(attribute);
  }
  map.setAttribute('font-family', 'Figtree, system-ui, sans-serif');
  map.setAttribute('color', '#675f55');
  download(`${name}.svg`, new XMLSerializer().serializeToString(map), 'image/svg+xml');
}
