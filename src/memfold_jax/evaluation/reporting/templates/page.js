for (const browser of document.querySelectorAll(".browser")) {
  const entries = [...browser.querySelectorAll(":scope > details")];
  const tagsOf = (entry) => [...entry.querySelectorAll(":scope > summary > .tag")].map((tag) => tag.textContent);
  const filters = browser.querySelector(".filters");
  const [search, choice, count] = filters.children;
  for (const tag of [...new Set(entries.flatMap(tagsOf))].sort()) choice.add(new Option(tag, tag));
  const filter = () => {
    const words = search.value.toLowerCase();
    for (const entry of entries) {
      const tagged = !choice.value || tagsOf(entry).includes(choice.value);
      entry.hidden = !(tagged && entry.textContent.toLowerCase().includes(words));
    }
    count.value = `${entries.filter((entry) => !entry.hidden).length} of ${entries.length}`;
  };
  filters.addEventListener("input", filter);
  filters.hidden = false;
  filter();
}
