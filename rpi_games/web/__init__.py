"""The cabinet in a browser. Its public surface is the routes in docs/web.md."""
