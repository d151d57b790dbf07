"""The pack maker's work. It runs in processes of its own, which the phone page starts."""
