// What the program wrote into this page.

export function pageData(): unknown {
  return JSON.parse(document.getElementById('data')?.textContent ?? 'null');
}
