import { listen } from '../server.js';

const CELLS = Array.from({ length: 25 }, (_, cell) => `<button data-cell="${cell}"></button>`).join('');

/** One request, 25 working lights, no framework. */
const FLOOR = `<!doctype html><meta name="viewport" content="width=device-width"><style>
main{display:grid;grid-template-columns:repeat(5,1fr);gap:4px}button{aspect-ratio:1;background:#223}.lit{background:#b9f}
</style><main data-state="playing">${CELLS}</main><script>
const cells=[...document.querySelectorAll('button')];
cells.forEach((cell,i)=>cell.onclick=()=>[i,i-5,i+5,i%5?i-1:-1,i%5<4?i+1:-1].forEach(j=>cells[j]?.classList.toggle('lit')))
</script>`;

/** All that it takes to launch the floor as an installed app. */
const WORKER = `oninstall=e=>e.waitUntil(caches.open('floor').then(cache=>cache.add('/')));
onactivate=e=>e.waitUntil(clients.claim());onfetch=e=>e.respondWith(caches.match('/'))`;

/** @returns {Promise<import('../server.js').RunningServer>} */
export function serveFloor() {
  return listen(({ url }, response) => {
    // Lighthouse cannot score a page that has no text.
    const page = url === '/titled' ? `${FLOOR}<h1>Floor</h1>` : FLOOR;
    const [type, body] = url === '/sw.js' ? ['text/javascript', WORKER] : ['text/html', page];
    response.writeHead(200, { 'Content-Type': type }).end(body);
  });
}
