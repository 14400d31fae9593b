"""The six character types, one to a module. Each module has a `KIND`."""
