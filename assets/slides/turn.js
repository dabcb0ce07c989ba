const slides = [...document.querySelectorAll("section")];
const modes = document.body.classList;
const keyOffsets = {
  ArrowRight: 1, ArrowDown: 1, PageDown: 1, " ": 1, Enter: 1, End: Infinity,
  ArrowLeft: -1, ArrowUp: -1, PageUp: -1, Backspace: -1, Home: -Infinity,
};
let currentIndex = 0;
let speakerWindow = null;

function showSlide(index) {
  slides[currentIndex].classList.remove("current");
  currentIndex = Math.max(0, Math.min(slides.length - 1, index));
  slides[currentIndex].classList.add("current");
  slides[currentIndex].scrollIntoView({ block: "nearest" });
  modes.toggle("first", currentIndex === 0);
  document.querySelector("output").textContent = `${currentIndex + 1} / ${slides.length}`;
  history.replaceState(null, "", `#${currentIndex + 1}`);
  if (speakerWindow?.closed === false) updateSpeakerWindow();
}

function updateSpeakerWindow() {
  const [figure, header, notes] = speakerWindow.document.querySelectorAll("figure, header, p");
  const pictures = slides.slice(currentIndex, currentIndex + 2).map((slide) => slide.querySelector("svg"));
  figure.replaceChildren(...pictures.map((picture) => picture.cloneNode(true)));
  const nextSectionOffset = slides.slice(currentIndex + 1).findIndex((slide) => slide.matches("h2 + section"));
  const remainingCount = nextSectionOffset < 0 ? slides.length - 1 - currentIndex : nextSectionOffset;
  header.textContent = `${currentIndex + 1} / ${slides.length}, with ${remainingCount} more in this section`;
  notes.textContent = slides[currentIndex].querySelector("aside").textContent;
}

function openSpeakerWindow() {
  speakerWindow = open("", "notes", "width=960,height=640");
  if (speakerWindow === null) return;
  const page = speakerWindow.document;
  page.title = "Speaker notes";
  page.body.className = "speaker";
  page.body.innerHTML = "<figure></figure><header></header><p></p>";
  page.body.append(...[...document.querySelectorAll("style, #rows")].map((node) => node.cloneNode(true)));
  speakerWindow.addEventListener("keydown", handleKey);
}

const commands = {
  overview: () => modes.toggle("overview"),
  notes: () => modes.toggle("notes"),
  speaker: openSpeakerWindow,
};
const commandKeys = { o: "overview", n: "notes", s: "speaker" };

function runCommand(name) {
  commands[name]();
  showSlide(currentIndex);
}

function handleKey(event) {
  if (event.altKey || event.metaKey || event.ctrlKey || event.target.matches("footer *")) return;
  if (modes.contains("overview") && ["Enter", "Escape"].includes(event.key)) runCommand("overview");
  else if (event.key in keyOffsets) showSlide(currentIndex + keyOffsets[event.key]);
  else if (event.key in commandKeys) runCommand(commandKeys[event.key]);
  else return;
  event.preventDefault();
}

function handleClick(event) {
  const slide = event.target.closest("section");
  if (event.target.matches("button")) {
    event.target.blur();
    runCommand(event.target.id);
  } else if (slide !== null && modes.contains("overview")) {
    modes.remove("overview");
    showSlide(slides.indexOf(slide));
  } else if (slide !== null) {
    showSlide(currentIndex + (event.clientX < innerWidth / 4 ? -1 : 1));
  }
}

const showSlideFromHash = () => showSlide((parseInt(location.hash.slice(1)) || 1) - 1);
addEventListener("hashchange", showSlideFromHash);
// A reloaded page has no reference to the speaker window, so the window closes with the page.
addEventListener("pagehide", () => speakerWindow?.close());
addEventListener("click", handleClick);
addEventListener("keydown", handleKey);
addEventListener("change", (event) => {
  document.body.dataset.perPage = event.target.value;
  event.target.blur();
});
modes.add("slideshow");
showSlideFromHash();
