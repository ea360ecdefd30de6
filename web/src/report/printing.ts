// Paper has no buttons, so while the page is printed it draws all that they would have shown.
let printing = false;

export const isPrinting = (): boolean => printing;

/** `draw` must finish before it returns, as the browser lays the page out straight after. */
export function redrawForPrint(draw: () => void): void {
  for (const event of ['beforeprint', 'afterprint'])
    addEventListener(event, () => {
      printing = event === 'beforeprint';
      draw();
    });
}
