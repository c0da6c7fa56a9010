"""The HTML report of runs, and the pages, tables and figures that the companions use too."""
