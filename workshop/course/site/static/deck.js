// What reveal.js leaves to us: text that fills its slide, focus, and the quiz's choices.

const slides = [...document.querySelectorAll(".slides > section")];
const isPreview = new URLSearchParams(location.search).has("receiver"); // a frame of the presenter's window

function choices(slide) {
  return slide.querySelector("[data-opens]") ? [...slide.querySelectorAll("details")] : [];
}

// Find the largest type that the slide can hold, whichever choice is open.
function fit(slide) {
  const body = slide.querySelector(".body");
  const spills = () => body.scrollHeight > body.clientHeight || body.scrollWidth > body.clientWidth;
  const spillsWith = (choice) => {
    choice.open = true;
    const result = spills();
    choice.open = false;
    return result;
  };
  const shrink = (largest, smallest) => {
    for (let size = largest; size >= smallest; size--) {
      body.style.fontSize = `${size}px`;
      if (!spills() && !choices(slide).some(spillsWith)) return true;
    }
  };
  slide.style.display = "block";
  if (!shrink(42, 28)) {
    body.classList.add("wrapped"); // a result's lines wrap only if they would otherwise be hard to read
    shrink(30, 14);
  }
  slide.style.display = "";
}

function follow({ currentSlide }) {
  for (const slide of slides) slide.inert = slide !== currentSlide && !Reveal.isOverview();
  if (!isPreview) currentSlide.focus({ preventScroll: true });
}

function answer({ type, fragment }) {
  choices(fragment.closest("section"))[fragment.dataset.opens].open = type === "fragmentshown";
}

addEventListener("load", () => {
  document.documentElement.classList.toggle("preview", isPreview);
  slides.forEach((slide, number) => {
    for (const choice of choices(slide)) choice.name = `slide-${number}`; // opening one closes the others
    fit(slide);
  });
  for (const event of ["ready", "slidechanged", "overviewshown", "overviewhidden"]) Reveal.on(event, follow);
  for (const event of ["fragmentshown", "fragmenthidden"]) Reveal.on(event, answer);
  Reveal.initialize({
    width: 1280,
    height: 720,
    margin: 0,
    maxScale: 10,
    center: false,
    controls: false,
    hash: true,
    slideNumber: "c/t",
    transition: "none",
    scrollActivationWidth: null,
    pdfSeparateFragments: false,
    keyboardCondition: (event) => !(event.key === " " && event.target.matches?.("summary, button")),
    plugins: [RevealNotes],
  });
  for (const [button, key] of [["presenter", "S"], ["full", "F"]]) {
    document.getElementById(button).onclick = () => {
      Reveal.getCurrentSlide().focus();
      Reveal.triggerKey(key.charCodeAt(0));
    };
  }
});
