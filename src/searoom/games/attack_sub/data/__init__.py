"""Attack Sub's components: the data files beside this one, and the code that reads them."""
