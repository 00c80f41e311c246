"""The JSON API's root, and the shapes that its routers share."""
