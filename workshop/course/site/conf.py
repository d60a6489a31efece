"""Sphinx's settings."""

from pathlib import Path

project = html_title = "Agent memory and context management"
extensions = ["myst_parser", "sphinx.ext.githubpages"]
myst_heading_anchors = 4
suppress_warnings = ["misc.highlighting_failure"]
html_theme = "furo"
html_copy_source = html_show_copyright = False
html_static_path = ["static"]
html_css_files = ["course.css"]
html_search_scorer = str(Path(__file__).with_name("scorer.js"))
