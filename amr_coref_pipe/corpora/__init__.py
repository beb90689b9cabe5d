"""From assets to training documents."""
