"""The course as plain files, whose Python runs in the reader's browser. `site.build` writes them."""
