// Sphinx scores a word in any heading alike. Put first the pages whose own title holds what was typed.
Scorer.score = ([, title, anchor, , score]) => {
  const typed = new URLSearchParams(location.search).get("q").trim().toLowerCase();
  return !anchor && title.toLowerCase().includes(typed) ? score + 20 : score;
};
