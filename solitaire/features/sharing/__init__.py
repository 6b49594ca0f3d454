"""Opens deals that come from elsewhere, and copies games."""
