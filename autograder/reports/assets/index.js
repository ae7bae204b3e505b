// Laying out thousands of rows takes seconds, so only a page of them is in the document.
// Without scripts the whole table shows, unsorted.
const PAGE = 200;
document.documentElement.classList.add("loading");

addEventListener("DOMContentLoaded", () => {
  const section = document.getElementById("students");
  const body = section.querySelector("tbody");
  const search = section.querySelector("input");
  const [count, more] = section.querySelector(".more").children;
  const headers = [...section.querySelectorAll("th")];
  const rows = [...body.rows];
  const collator = new Intl.Collator(undefined, { numeric: true });
  const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const names = new Map(rows.map((row) => [row, folded(row.cells[0].textContent)]));
  let limit = PAGE;

  function show() {
    const wanted = folded(search.value.trim());
    const found = rows.filter((row) => names.get(row).includes(wanted));
    body.replaceChildren(...found.slice(0, limit));
    count.textContent = `Showing ${body.rows.length} of ${found.length}`;
    more.hidden = found.length <= limit;
  }

  function sortBy(header, column) {
    const sign = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    headers.forEach((other) => other.removeAttribute("aria-sort"));
    header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    if (column === 0) {
      rows.sort((a, b) => sign * collator.compare(names.get(a), names.get(b)));
    } else {
      // A cell without a number sorts below zero.
      const score = (row) => parseFloat(row.cells[column]?.textContent) + 1 || 0;
      const scores = new Map(rows.map((row) => [row, score(row)]));
      rows.sort((a, b) => sign * (scores.get(a) - scores.get(b)));
    }
    show();
  }

  headers.forEach((header, column) => (header.onclick = () => sortBy(header, column)));
  search.oninput = show;
  more.onclick = () => {
    limit *= 2;
    show();
  };
  search.hidden = false;
  show();
  document.documentElement.classList.remove("loading");
});
