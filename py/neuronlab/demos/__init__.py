"""One module a page, each with a State and a View."""
