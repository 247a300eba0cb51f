# These need what `scripts/test --all` builds, and root or sudo.
sward_tests(platforms)
