"""The library, where campaigns are begun and looked after."""
