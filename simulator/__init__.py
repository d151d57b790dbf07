"""The box on a desktop: the real firmware and drivers, over virtual chips."""
