//! Scenes to terminal, SVG, PNG, GIF and HTML. It knows no problem.
