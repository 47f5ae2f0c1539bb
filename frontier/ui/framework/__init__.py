"""What every screen stands on: the app, routes, forms, jobs and templating."""
