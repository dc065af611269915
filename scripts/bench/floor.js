import { listen } from '../server.js';

const CELLS = Array.from({ length: 25 }, (_, cell) => `<button data-cell="${cell}"></button>`).join('');

/** One request, 25 working lights, no framework. */
const FLOOR = `<!doctype html><meta name="viewport" content="width=device-width"><style>
main{display:grid;grid-template-columns:repeat(5,1fr);gap:4px}button{aspect-ratio:1;background:#223}.lit{background:#b9f}
</style><main data-state="playing">${CELLS}</main><script>
const cells=[...document.querySelectorAll('button')];
cells.forEach((cell,i)=>cell.onclick=()=>[i,i-5,i+5,i%5?i-1:-1,i%5<4?i+1:-1].forEach(j=>cells[j]?.classList.toggle('lit')))
</script>`;

/** @returns {Promise<import('../server.js').RunningServer>} */
export function serveFloor() {
  return listen((_, response) => response.writeHead(200, { 'Content-Type': 'text/html' }).end(FLOOR));
}
