"""R.A.T.S.'s own screens."""
