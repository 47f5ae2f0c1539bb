"""The `frontier` command and the build of the site. None of it is shipped to the browser."""
