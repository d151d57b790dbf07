"""The running device: event loop, screens, saves and command line."""
