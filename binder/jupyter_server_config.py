from mushka.hosting import host

host(get_config())  # noqa: F821
