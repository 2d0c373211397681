"""One page and one request handler, behind two transports: HTTP, or Python in the browser."""
