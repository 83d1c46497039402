## The library
