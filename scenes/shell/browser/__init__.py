"""The shell for a browser. `build_spec/web/page/` is the JavaScript on its other side."""
