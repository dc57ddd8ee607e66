"""What `--boxed` adds: a tuck box, the rules as a leaflet, and a pad of score sheets."""
