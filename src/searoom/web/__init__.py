"""The HTTP API, live updates and the browser client."""
