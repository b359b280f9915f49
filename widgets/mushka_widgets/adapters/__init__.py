"""What mounts a screen in a host. Nothing else in this package knows where it runs."""
